import type { Json, JsonObject } from '../../trace/model.ts';
import type { Part } from '../builder.ts';
import { asArray, asObject, asObjects, asString, asText, firstOf, isObject, isPresent } from '../json.ts';
import { parseEmbedded } from '../text/parse.ts';
import { timeOf } from '../time.ts';
import { aiSdk } from './ai-sdk.ts';
import { anthropic, bedrock } from './anthropic.ts';
import { blockText, withoutMedia } from './content.ts';
import { gemini } from './gemini.ts';
import { genAi } from './gen-ai.ts';
import { userParts } from './harness.ts';
import { fromLangChain } from './langchain.ts';
import { listedCalls, toolMessage, withOwnResults } from './openai-chat.ts';
import { isResponsesItem, itemParts, responsesBlocks } from './openai-responses.ts';
import { type BlockDialect, resultPart, skipPart } from './parts.ts';
import { pydanticAi } from './pydantic-ai.ts';

type Speaker = 'system' | 'user' | 'model' | 'tool';

const BLOCK_DIALECTS: BlockDialect[] = [anthropic, gemini, aiSdk, genAi, bedrock, pydanticAi];
/** Only a model writes these; a tool's own data could look like them. */
const MODEL_DIALECTS = [...BLOCK_DIALECTS, responsesBlocks];
const SPEAKERS = new Map<unknown, Speaker>(
  Object.entries({
    system: ['system', 'developer'],
    user: ['user', 'human'],
    model: ['assistant', 'model', 'ai', 'agent', 'tool_call'],
    tool: ['tool', 'function', 'ipython', 'tool-response', 'tool_result', 'toolresult', 'observation'],
  }).flatMap(([speaker, roles]) => roles.map((role) => [role, speaker as Speaker] as const)),
);
/** Gemini's Interactions API and Pydantic AI have no roles. */
const SPEAKERS_BY_TYPE = new Map<unknown, Speaker>([
  ['user_input', 'user'],
  ['model_output', 'model'],
  ['request', 'user'],
  ['response', 'model'],
]);
const BODY_KEYS = [
  'parts',
  'content',
  'tool_calls',
  'function_call',
  'tool_call_id',
  'tool_messages',
  'args',
  'arguments',
];
const TOOL_MESSAGE_KEYS = new Set(['id', 'tool_call_id', 'function', 'name', 'content', 'error']);
/** ADK events, Agents SDK items and completion choices each hold one message. */
const ENVELOPE_KEYS = ['content', 'rawItem', 'raw_item', 'message'];
const REASONING = new Set<unknown>(['thinking', 'redacted_thinking', 'reasoning']);
/** Agents without native tool calls get their results back as user text, which is not the user's. */
const RESULT_AS_TEXT = /^\s*(?:Observation:|OBSERVATION:|EXECUTION RESULT of \[|<tool_response>|<returncode>)/;

const PRINTED_BLOCK = /^\w{0,60}(?:Block|Part)\(\s*\w+=/;

export interface Message {
  parts: Part[];
  /** The dialect, where the message shows one. */
  format?: string;
  time?: number;
}

export function isMessage(record: Json | undefined): record is JsonObject {
  return isObject(record) && bareMessage(record) !== undefined;
}

function bareMessage(record: JsonObject): JsonObject | undefined {
  return isBare(record) ? record : ENVELOPE_KEYS.map((key) => asObject(record[key])).find(isBare);
}

function isBare(record: JsonObject): boolean {
  return hasSpeaker(record) || isResponsesItem(record) || fromLangChain(record) !== undefined;
}

function hasSpeaker(record: JsonObject): boolean {
  return speakerOf(record) !== undefined && BODY_KEYS.some((key) => record[key] !== undefined);
}

function speakerOf(record: JsonObject): Speaker | undefined {
  const { role, parts } = record;
  if (typeof role === 'string') return SPEAKERS.get(role.toLowerCase());
  const typed = SPEAKERS_BY_TYPE.get(parts ? record.kind : Array.isArray(record.content) && record.type);
  if (typed) return typed;
  // R's vitals leaves the role out of tool messages.
  if (isPresent(record.tool_call_id) && Object.keys(record).every((key) => TOOL_MESSAGE_KEYS.has(key))) return 'tool';
  return asObjects(parts).some((part) => part.text !== undefined || gemini.read(part)) ? 'user' : undefined;
}

/** `json.dumps(messages, default=str)` writes an SDK's message or block as its repr. */
export function parsePrinted(item: Json): Json {
  return typeof item === 'string' ? (asArray(parseEmbedded(`[${item}]`))[0] ?? item) : item;
}

const blockOf = (block: Json): Json =>
  typeof block === 'string' && PRINTED_BLOCK.test(block) ? parsePrinted(block) : block;

/** Reads a message or item of any dialect. */
export function readMessage(record: Json): Message {
  const outer = asObject(record);
  const bare = bareMessage(outer);
  if (!bare) return { parts: [skipPart('unknown-records', outer.type ?? outer.role)] };
  // ADK streams a message in pieces, and then writes it whole.
  if (outer.partial === true) return { parts: [] };
  const message = readBare(bare);
  message.time = timeOf(outer.timestamp ?? outer.ts ?? outer.createdAt ?? bare.timestamp);
  return message;
}

function readBare(record: JsonObject): Message {
  if (isResponsesItem(record)) return { parts: itemParts(record), format: 'openai-responses' };
  const langChain = record.role === undefined && fromLangChain(record);
  return langChain ? { ...readChat(langChain), format: 'langchain' } : readChat(record);
}

function readChat(record: JsonObject): Message {
  const speaker = speakerOf(record) ?? 'user';
  if (speaker === 'tool' && typeof record.content === 'string') return { parts: [toolMessage(record)] };
  const message = readBlocks(speaker === 'model' ? blocksOf(record).map(blockOf) : blocksOf(record), speaker);
  if (speaker === 'tool' && message.format !== aiSdk.format && !message.parts.some(({ kind }) => kind === 'result')) {
    const results = record.tool_messages
      ? asObjects(record.tool_messages)
      : [{ ...record, content: record.content ?? record.parts ?? null }];
    return { parts: results.map(toolMessage) };
  }
  const listed = speaker === 'model' && isOwnCall(record) ? [record] : listedCalls(record);
  if (listed.length === 0) return message;
  const calls = withOwnResults(listed);
  if (message.parts.length === 0) return { parts: calls };
  // LangChain lists each call again among the provider's own blocks.
  const ids = new Set(calls.map((part) => part.kind === 'call' && part.id));
  return { parts: [...message.parts.filter((part) => part.kind !== 'call' || !ids.has(part.id)), ...calls] };
}

/** A home-made message can be a call itself. */
const isOwnCall = ({ args, arguments: written, tool, tool_name, name, tool_calls }: JsonObject): boolean =>
  isPresent(args ?? written) && isPresent(tool ?? tool_name ?? name) && !tool_calls;

function blocksOf(record: JsonObject): Json[] {
  const body = firstOf(record, ['parts', 'content', 'refusal']) ?? [];
  const blocks = Array.isArray(body) ? body : [body];
  const invocations = record.parts ? [] : asArray(record.toolInvocations);
  return invocations.length > 0 ? [...invocations, ...blocks] : blocks;
}

function readBlocks(blocks: Json[], speaker: Speaker): Message {
  const message: Message = { parts: [] };
  // A UI part holds its own result, which only came back once the whole step had been written.
  let held: Part[] = [];
  for (const block of blocks) {
    const parts = readBlock(block, speaker, message);
    if (isObject(block) && block.type === 'step-start') {
      for (const part of held) message.parts.push(part);
      held = [];
    }
    const isUiPart = parts.length === 2 && parts[0]?.kind === 'call';
    for (const part of parts) append(isUiPart && part.kind === 'result' ? held : message.parts, part);
  }
  return held.length > 0 ? { ...message, parts: [...message.parts, ...held] } : message;
}

function readBlock(block: Json, speaker: Speaker, message: Message): Part[] {
  if (!isObject(block)) return textParts(asText(block), speaker);
  if (block.thought === true || REASONING.has(block.type) || block.reasoningContent) return [skipPart('reasoning')];
  for (const dialect of speaker === 'model' ? MODEL_DIALECTS : BLOCK_DIALECTS) {
    const parts = dialect.read(block);
    if (!parts) continue;
    message.format = dialect.format;
    return parts;
  }
  const text = blockText(block) ?? asString(block.text ?? block.content);
  if (text !== undefined) return textParts(text, speaker);
  if (!Object.values(block).some(isPresent)) return [];
  // Whatever the model was given may be the origin of a value, so it is kept even in a shape that is not known.
  return speaker === 'model' ? [skipPart('unknown-parts', block.type)] : textParts(asText(block), speaker);
}

function textParts(whole: string, speaker: Speaker): Part[] {
  if (speaker === 'tool' || !whole.trim()) return [];
  const text = withoutMedia(whole);
  if (speaker === 'model') return [{ kind: 'reply', text }];
  if (speaker === 'system') return [{ kind: 'prompt', role: 'system', text }];
  return RESULT_AS_TEXT.test(text) ? [resultPart(undefined, undefined, text)] : userParts(text);
}

/** Neighbouring texts by one author are one step. */
function append(parts: Part[], part: Part): void {
  const last = parts.at(-1);
  const joins =
    (last?.kind === 'reply' && part.kind === 'reply') ||
    (last?.kind === 'prompt' && part.kind === 'prompt' && last.role === part.role);
  if (joins) last.text += `\n${part.text}`;
  else parts.push(part);
}
