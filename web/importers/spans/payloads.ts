import type { Json, JsonObject } from '../../trace/model.ts';
import type { Part, ResultPart } from '../builder.ts';
import { argumentsOf, blockText, payloadText, shownText } from '../dialects/content.ts';
import { isMessage, readMessage } from '../dialects/message.ts';
import { failedIf, resultPart } from '../dialects/parts.ts';
import { asArray, asObject, asObjects, asString, asText, firstOf, isObject, isPresent, type Value } from '../json.ts';
import { parseEmbedded, parseJson } from '../text/parse.ts';
import { ANSWER_KEYS, SYSTEM_KEYS, settingOf, TASK_KEYS } from '../wrapper.ts';
import type { Span } from './span.ts';

// Frameworks put their own shapes, often encoded as text, in a span's input and output.

const LIST_KEYS = ['messages', 'contents', 'generations', 'choices', 'candidates', 'prompts'];
/** Spares a parse of every result: an envelope is a quoted text, or starts with one of these keys. */
const ENVELOPE_START = /^"|^.{0,60}?\\?["'](?:content|lc|_?meta|type|output|text|role|isError)\\?["']/s;
const CALLS_AS_TEXT = /^\[\s*\{.{0,200}?"(?:function|tool\.name|toolCallId)"/s;

/** Langfuse sometimes encodes twice. */
function decoded(value: Value): Value {
  const once = typeof value === 'string' && value.startsWith('"') ? (asString(parseJson(value)) ?? value) : value;
  return parseEmbedded(once);
}

export function requestParts({ input, system }: Span): Part[] {
  const request = decoded(input);
  const records = recordsIn(request, 'user', TASK_KEYS);
  const parts = records.flatMap((record) => readMessage(record).parts);
  if (parts.some((part) => part.kind === 'prompt' && part.role === 'system')) return parts;
  const text = isPresent(system) ? shownText(decoded(system)) : settingOf([asObject(request)], SYSTEM_KEYS)?.text;
  return text ? [{ kind: 'prompt', role: 'system', text }, ...parts] : parts;
}

export function responseParts({ output }: Span): Part[] {
  return recordsIn(decoded(output), 'assistant', ANSWER_KEYS).flatMap((record) => readMessage(withCalls(record)).parts);
}

function recordsIn(value: Value, role: string, keys: string[]): JsonObject[] {
  if (!isPresent(value)) return [];
  if (isMessage(value) && (value.role || !value.parts)) return [value];
  if (Array.isArray(value)) {
    const items = value.flat().map((item) => (typeof item === 'string' ? (decoded(item) ?? item) : item));
    return items.some(isMessage) ? items.filter(isMessage) : [{ role, content: items }];
  }
  if (!isObject(value)) return [{ role, content: value }];
  const inner = firstOf(value, [...LIST_KEYS, ...keys]);
  if (inner !== undefined) return recordsIn(inner, role, keys);
  const isBody = firstOf(value, ['parts', 'tool_calls', 'toolCalls']) !== undefined || Array.isArray(value.content);
  if (isBody) return [{ ...value, role }];
  // Some exporters fill the content with a placeholder on every turn but the first.
  return value.content === undefined ? [{ role, content: asString(value.text) ?? asText(value) }] : [];
}

/** Some exporters write a model's calls as its text. */
function withCalls(record: JsonObject): JsonObject {
  const { content } = record;
  if (!isPresent(content) || !CALLS_AS_TEXT.test(asText(content))) return record;
  const calls = asObjects(parseEmbedded(content));
  if (calls.length === 0 || calls.some((call) => call.type !== undefined && call.type !== 'function')) return record;
  return {
    ...record,
    content: null,
    tool_calls: calls.map((call) => ({ name: call['tool.name'] ?? null, args: call['tool.args'] ?? null, ...call })),
  };
}

/** A tool span's arguments, without the wrapping of the function that ran the tool. */
export function toolArguments(input: Value): Json {
  const args = argumentsOf(decoded(input));
  if (!isObject(args)) return args;
  if (isObject(args.kwargs) && Array.isArray(args.args)) {
    const [first, ...others] = args.args;
    if (first === undefined) return args.kwargs;
    return others.length === 0 && Object.keys(args.kwargs).length === 0 ? first : { args: args.args, ...args.kwargs };
  }
  const wrapped =
    args.input_str ?? (args.input !== undefined && Object.keys(args).length === 1 ? args.input : undefined);
  const inner = parseEmbedded(wrapped);
  return isObject(inner) ? inner : args;
}

export function toolResult({ output, error }: Span): ResultPart {
  const shown = isPresent(output) ? unwrapped(output) : undefined;
  const status = shown?.status === 'ok' || !shown?.status ? failedIf(error !== undefined) : shown.status;
  return resultPart(shown?.id, undefined, shown?.text ?? (error || undefined), status);
}

function unwrapped(output: Json): Pick<ResultPart, 'id' | 'text' | 'status'> {
  if (typeof output === 'string' && !ENVELOPE_START.test(output)) return { text: shownText(output) };
  const value = decoded(output);
  const message = isMessage(value) ? readMessage(value).parts.find((part) => part.kind === 'result') : undefined;
  if (message) return message;
  const fields = asObject(value);
  if (isPresent(fields.output) && Object.keys(fields).every((key) => key === 'output' || key === 'kwargs'))
    return unwrapped(fields.output);
  const blocks = asArray(fields.content ?? value);
  const isBlocks = blocks.length > 0 && blocks.every((block) => isObject(block) && blockText(block) !== undefined);
  return {
    text: payloadText(isBlocks || typeof value === 'string' ? value : output),
    status: failedIf(fields.isError),
  };
}
