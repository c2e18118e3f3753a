import type { Json, JsonObject } from '../../trace/model.ts';
import type { Part, ResultPart } from '../builder.ts';
import { asObject, asObjects, asString, asText, dig, firstOf, isPresent, omit } from '../json.ts';
import { payloadText } from './content.ts';
import { errorText } from './openai-chat.ts';
import { type BlockDialect, callPart, failedIf, resultPart, skipPart } from './parts.ts';

type Kind = 'call' | 'result' | 'reasoning' | 'approval' | 'other';

/** Any other type is told by its ending. `tool_call` and `tool_result` belong to other dialects. */
const KINDS = new Map<unknown, Kind>(
  Object.entries({
    call: ['function_call', 'program', 'mcp_approval_request'],
    result: [
      'function_call_output',
      'function_call_result',
      'function_result',
      'function_response',
      'tool_search_output',
      'program_output',
    ],
    reasoning: ['reasoning', 'thought'],
    approval: ['mcp_approval_response'],
    other: ['message', 'text', 'tool_call', 'tool_result'],
  }).flatMap(([kind, types]) => types.map((type) => [type, kind as Kind] as const)),
);
const BOOKKEEPING = [
  ...['type', 'id', 'call_id', 'callId', 'name', 'status', 'providerData', 'created_by'],
  ...['fingerprint', 'signature', 'pending_safety_checks'],
];
/** Hosted tools keep their result in the call's own item. */
const OWN_RESULT_KEYS = ['output', 'outputs', 'results', 'result'];
const RESULT_KEYS = ['output', 'result', 'response', 'tools'];

const idOf = (item: JsonObject): Json | undefined => item.call_id ?? item.callId ?? item.tool_call_id ?? item.id;

function kindOf(type: string): Kind {
  return (
    KINDS.get(type) ?? (type.endsWith('_call') ? 'call' : /_(?:call_output|result)$/.test(type) ? 'result' : 'other')
  );
}

export function isResponsesItem(item: JsonObject): boolean {
  const { type } = item;
  if (typeof type !== 'string') return false;
  const kind = kindOf(type);
  if (kind === 'other') return false;
  if (type === 'thought') return 'signature' in item;
  if (kind === 'reasoning' || kind === 'approval' || type === 'web_search_call') return true;
  // Search hits and the like are typed `…_result` too, but name no call.
  const isVague = !KINDS.has(type) && type.endsWith('_result');
  return isPresent(isVague ? (item.call_id ?? item.callId ?? item.tool_call_id) : (idOf(item) ?? item.name));
}

/**
 * Source: openai/openai-python, `response_input_item_param.py`; openai/openai-agents-js, `protocol.ts`. The steps of
 * Gemini's Interactions API have the same form.
 */
export function itemParts(written: JsonObject): Part[] {
  const item = written.type === 'hosted_tool_call' ? hostedItem(written) : written;
  const type = asString(item.type) ?? '';
  const kind = kindOf(type);
  if (kind === 'reasoning') return [skipPart('reasoning')];
  if (kind === 'result') return [outputPart(item)];
  if (kind === 'call') return callParts(item, type);
  if (kind === 'other') return [skipPart('unknown-records', type)];
  return item.approve === false
    ? [resultPart(item.approval_request_id, undefined, asString(item.reason), 'denied')]
    : [];
}

function callParts(item: JsonObject, type: string): Part[] {
  const id = item.approval_request_id ?? idOf(item);
  const tool = item.name ?? type.replace(/_call$/, '');
  if (type === 'custom_tool_call') return [{ ...callPart(id, tool, null), args: item.input ?? '' }];
  const args =
    firstOf(item, ['arguments', 'args', 'action', 'operation']) ?? omit(item, [...BOOKKEEPING, ...OWN_RESULT_KEYS]);
  // The pages that a search found are listed among its arguments, but the model did not write them.
  const sources = type === 'web_search_call' ? dig(args, 'sources') : undefined;
  const call = callPart(id, tool, sources === undefined ? args : omit(asObject(args), ['sources']));
  const output = type === 'image_generation_call' ? '[image]' : (firstOf(item, OWN_RESULT_KEYS) ?? sources);
  if (!item.error && !isPresent(output)) return item.approval_request_id ? [] : [call];
  const result = resultPart(id, tool, errorText(item.error) || payloadText(output), failedIf(item.error));
  // A call that needed approval was counted when it was asked for.
  return item.approval_request_id ? [{ ...result, args: call.args }] : [call, result];
}

/** The Agents SDK keeps the API's own item under `providerData`. */
function hostedItem(item: JsonObject): JsonObject {
  return dig(item.providerData, 'type') ? { ...omit(item, ['name']), ...asObject(item.providerData) } : item;
}

function outputPart(item: JsonObject): ResultPart {
  const output = firstOf(item, RESULT_KEYS);
  const failed = item.is_error || item.status === 'failed' || item.status === 'error';
  if (item.type !== 'shell_call_output' || !Array.isArray(output))
    return resultPart(idOf(item), item.name, payloadText(output), failedIf(failed));
  const commands = asObjects(output);
  const streams = commands.flatMap(({ stdout, stderr }) => [stdout, stderr]).filter(Boolean);
  const exited = commands.some(({ outcome }) => (dig(outcome, 'exit_code') ?? dig(outcome, 'exitCode')) !== 0);
  return resultPart(idOf(item), item.name, streams.map(asText).join('\n'), failedIf(exited));
}

/** LangChain keeps a provider's items among a message's content blocks. */
export const responsesBlocks: BlockDialect = {
  format: 'openai-responses',
  read: (block) => (isResponsesItem(block) ? itemParts(block) : undefined),
};
