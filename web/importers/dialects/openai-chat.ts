import type { JsonObject } from '../../trace/model.ts';
import type { CallPart, Part, ResultPart } from '../builder.ts';
import { asArray, asObject, asObjects, asText, firstOf, isObject, isPresent, type Value } from '../json.ts';
import { parseEmbedded } from '../text/parse.ts';
import { argumentsOf, payloadText } from './content.ts';
import { ARGS_KEYS } from './keys.ts';
import { callPart, resultPart, statusOf } from './parts.ts';

/**
 * The calls listed beside a message's content. Source: openai/openai-python, `types/chat`. LangChain, Inspect, tau2
 * and ATIF keep the list and rename its fields.
 */
export function listedCalls(message: JsonObject): JsonObject[] {
  const calls = asObjects(parseEmbedded(message.tool_calls ?? message.toolCalls));
  for (const invalid of asObjects(message.invalid_tool_calls)) calls.push(invalid);
  if (isObject(message.function_call)) calls.push(message.function_call);
  if (calls.length > 0) return calls;
  return isObject(message.additional_kwargs) ? listedCalls(message.additional_kwargs) : [];
}

export function listedCall(call: JsonObject): CallPart {
  const id = call.id ?? call.tool_call_id ?? call.toolCallId;
  if (isObject(call.custom)) return { ...callPart(id, call.custom.name, null), args: call.custom.input ?? '' };
  const inner = isObject(call.function) ? call.function : call;
  const tool = inner.name ?? call.function_name ?? call.toolName ?? call.tool_name ?? call.tool ?? call.function;
  return callPart(id, tool, inner.arguments ?? inner.args ?? firstOf(inner, ARGS_KEYS));
}

/** Home-made logs often note a result on the call itself. */
export function withOwnResults(calls: JsonObject[]): Part[] {
  const parts: Part[] = calls.map(listedCall);
  for (const call of calls) {
    const result = call.result ?? call.output ?? call.observation ?? asObject(call.function).output;
    if (!isPresent(result)) continue;
    const { id, tool } = listedCall(call);
    parts.push(resultPart(id, tool, payloadText(result), statusOf(call.status)));
  }
  return parts;
}

export function toolMessage(message: JsonObject): ResultPart {
  const { content, error } = message;
  // tau2 names the call in `id`; everyone else means the message by it.
  const id =
    message.tool_call_id ??
    message.toolCallId ??
    asArray(message.tool_call_ids)[0] ??
    (message.requestor && message.id);
  const tool = message.name ?? message.function ?? message.tool_name ?? message.toolName ?? message.tool;
  const text = payloadText(content ?? message.result ?? message.output) || errorText(error);
  if (asObject(error).type === 'approval') return resultPart(id, tool, text, 'denied');
  const result = resultPart(id, tool, text, error || message.isError ? 'error' : statusOf(message.status));
  const args = message.args ?? message.arguments;
  return isPresent(args) ? { ...result, args: argumentsOf(args) } : result;
}

export function errorText(error: Value): string {
  return isPresent(error) && typeof error !== 'boolean' ? asText(asObject(error).message ?? error) : '';
}
