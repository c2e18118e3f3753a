import type { Json, JsonObject } from '../../trace/model.ts';
import type { Node } from '../importer.ts';
import { asArray, asObject, asObjects, dig, isObject, type Value } from '../json.ts';

/** The one complete message list in the objects of SDKs that store a run in pieces, or several times over. */
export function savedRun(node: Node): Json[] | undefined {
  if (Array.isArray(node)) return aiSdkSteps({ steps: node });
  return agentsState(node) ?? aiSdkSteps(node) ?? adkEvalCase(node);
}

function agentsState({ originalInput, generatedItems }: JsonObject): Json[] | undefined {
  if (!Array.isArray(generatedItems)) return undefined;
  return [...asArray(originalInput), ...asObjects(generatedItems).filter(({ type }) => type !== 'tool_approval_item')];
}

function aiSdkSteps({ steps: list, response, finishReason: outcome }: JsonObject): Json[] | undefined {
  const { finishReason = outcome, content, toolCalls, steps: inner } = asObject(asArray(list)[0]);
  if (finishReason === undefined || inner || !Array.isArray(content ?? toolCalls)) return undefined;
  const steps = asObjects(list);
  const messagesOf = (step: JsonObject | undefined): Json[] => asArray(dig(step?.response, 'messages'));
  const isWhole = (history: Json[]): boolean =>
    history.filter((message) => dig(message, 'role') === 'assistant').length >= steps.length;
  // Up to version 6 a step's messages are the history so far, and from version 7 they are its own.
  const histories = [asArray(dig(response, 'messages')), messagesOf(steps.at(-1)), steps.flatMap(messagesOf)];
  return histories.find(isWhole) ?? steps.map(stepMessage);
}

function stepMessage({ content, text = '', toolCalls, toolResults, response }: JsonObject): JsonObject {
  const results = asObjects(toolResults).map((result) => ({ type: 'tool-result', ...result }));
  const parts = content ?? [{ type: 'text', text }, ...asArray(toolCalls), ...results];
  return { role: 'assistant', content: parts, timestamp: asObject(response).timestamp ?? null };
}

/** Source: google/adk-python, `evaluation/eval_case.py`, which writes either key casing. */
function adkEvalCase({ conversation }: JsonObject): Json[] | undefined {
  const first = asObject(asArray(conversation)[0]);
  return first.user_content || first.userContent ? asObjects(conversation).flatMap(invocationMessages) : undefined;
}

function invocationMessages(invocation: JsonObject): Json[] {
  const data = asObject(invocation.intermediate_data ?? invocation.intermediateData);
  const responses = asArray(data.tool_responses ?? data.toolResponses);
  const exchanges = asArray(data.tool_uses ?? data.toolUses).flatMap((functionCall, index): JsonObject => {
    const functionResponse = responses[index] ?? null;
    return { role: 'model', parts: [{ functionCall }, { functionResponse }] };
  });
  return [
    ...withRole(invocation.user_content ?? invocation.userContent, 'user'),
    ...asArray(data.invocation_events ?? data.invocationEvents),
    ...exchanges,
    ...withRole(invocation.final_response ?? invocation.finalResponse, 'model'),
  ];
}

const withRole = (content: Value, role: string): Json[] => (isObject(content) ? [{ ...content, role }] : []);
