import type { JsonObject } from '../../trace/model.ts';
import type { Part } from '../builder.ts';
import { asString, firstOf, isPresent, omit } from '../json.ts';
import { payloadText } from './content.ts';
import { errorText } from './openai-chat.ts';
import { callPart, failedIf, resultPart, skipPart } from './parts.ts';

const CALL = /^(\w+)_call$/;
const RESULT = /_call_(?:output|result)$|^tool_search_output$/;
const BOOKKEEPING = ['type', 'id', 'call_id', 'callId', 'status', 'providerData', 'created_by'];
/** Hosted tools keep their result in the call's own item. */
const OWN_RESULT_KEYS = ['output', 'outputs', 'results', 'result'];

export function isResponsesItem({ type, call_id, callId, id, name }: JsonObject): boolean {
  if (typeof type !== 'string' || type === 'tool_call') return false;
  return (
    type === 'reasoning' ||
    ((CALL.test(type) || RESULT.test(type)) &&
      isPresent(call_id ?? callId ?? id ?? name ?? (type === 'web_search_call' || null)))
  );
}

/** Source: openai/openai-python, `response_input_item_param.py`; openai/openai-agents-js, `protocol.ts`. */
export function itemParts(item: JsonObject): Part[] {
  const type = asString(item.type) ?? '';
  const id = item.call_id ?? item.callId ?? item.id;
  if (type === 'reasoning') return [skipPart('reasoning')];
  if (RESULT.test(type)) return [resultPart(id, item.name, payloadText(item.output ?? item.tools))];
  const tool = item.name ?? CALL.exec(type)?.[1];
  if (type === 'custom_tool_call') return [{ ...callPart(id, tool, null), args: item.input ?? '' }];
  const args =
    firstOf(item, ['arguments', 'action', 'operation']) ?? omit(item, [...BOOKKEEPING, ...OWN_RESULT_KEYS, 'name']);
  const call = callPart(id, tool, args);
  if (item.error) return [call, resultPart(id, tool, errorText(item.error), failedIf(item.error))];
  const result = type === 'image_generation_call' ? '[image]' : firstOf(item, OWN_RESULT_KEYS);
  return result === undefined ? [call] : [call, resultPart(id, tool, payloadText(result))];
}
