import type { Json, JsonObject, PromptRole, Run } from '../../trace/model.ts';
import { type Part, RunBuilder } from '../builder.ts';
import { isMessage, type Message, readMessage } from '../dialects/message.ts';
import { type Find, type Importer, type Node, sampleOf, surroundings } from '../importer.ts';
import { asArray, asObject, asObjects, dig, isObject } from '../json.ts';
import type { Reading } from '../reading.ts';
import { withoutPrefixes } from '../repeats.ts';
import { parseEmbedded } from '../text/parse.ts';
import { addSetting, nameOf, ownersOf, SYSTEM_KEYS, settingOf, TASK_KEYS } from '../wrapper.ts';

interface Conversation {
  find: Find;
  messages: (Message & { raw: Json })[];
}

/** Any list of messages, in any dialect, wherever it stands. */
export const messages: Importer = {
  recognises(node) {
    if (!Array.isArray(node)) return savedRun(node) !== undefined || (node.type === 'message' && isMessage(node));
    const sample = sampleOf(node);
    const count = sample.filter(isMessage).length;
    // ADK writes many events that change state and hold no message.
    return count > 0 && (count * 2 >= sample.length || sample.every((event) => event.author));
  },
  read(finds, reading) {
    const lists = finds.map((find) => ({
      find,
      messages: recordsOf(find).map((raw) => Object.assign(readMessage(raw), { raw })),
    }));
    const conversations = withoutPrefixes(joined(lists), partsOf);
    return conversations.map((conversation) => toRun(conversation, conversations.length > 1, reading));
  },
};

/** The one complete list in the results of SDKs that store their history several times over. */
function savedRun(node: Node): Json[] | undefined {
  if (!isObject(node)) return undefined;
  if (Array.isArray(node.generatedItems)) {
    const items = asObjects(node.generatedItems).filter((item) => item.type !== 'tool_approval_item');
    return [...asArray(node.originalInput), ...items];
  }
  const last = asArray(node.steps).at(-1);
  if (!isObject(last) || last.finishReason === undefined) return undefined;
  const history = dig(node, 'response', 'messages') ?? dig(last, 'response', 'messages');
  return Array.isArray(history) ? history : asObjects(node.steps).map(stepMessage);
}

function stepMessage({ content, text = '', toolCalls, toolResults, response }: JsonObject): JsonObject {
  const results = asObjects(toolResults).map((result) => ({ type: 'tool-result', ...result }));
  const parts = content ?? [{ type: 'text', text }, ...asArray(toolCalls), ...results];
  return { role: 'assistant', content: parts, timestamp: asObject(response).timestamp ?? null };
}

function recordsOf({ node }: Find): Json[] {
  return Array.isArray(node) ? node.map(parsePrinted) : (savedRun(node) ?? [node]);
}

/** `json.dumps(messages, default=str)` writes an SDK's message object as its repr. */
function parsePrinted(item: Json): Json {
  return typeof item === 'string' ? (asArray(parseEmbedded(`[${item}]`))[0] ?? item) : item;
}

const partsOf = ({ messages }: Conversation): Part[] => messages.flatMap(({ parts }) => parts);
const hasPrompt = (list: Conversation): boolean =>
  list.messages.some(({ parts }) => parts.some(({ kind }) => kind === 'prompt'));

const hasRole = (list: Conversation, role: PromptRole): boolean =>
  list.messages.some(({ parts }) => parts.some((part) => part.kind === 'prompt' && part.role === role));

/** A list with no prompt of its own, such as a response's output, goes on from the nearest list that has one. */
function joined(lists: Conversation[]): Conversation[] {
  const openings = new Map<Find, Conversation>();
  for (const list of lists.filter(hasPrompt)) {
    for (const around of surroundings(list.find)) if (!openings.has(around)) openings.set(around, list);
  }
  return lists.filter((list) => {
    const opening =
      !hasPrompt(list) &&
      surroundings(list.find)
        .map((around) => openings.get(around))
        .find(Boolean);
    if (!opening) return true;
    if (!repeats(list, opening)) for (const message of list.messages) opening.messages.push(message);
    return false;
  });
}

/** Whether a wrapper's `output` only restates what its full message list already ends with. */
function repeats(list: Conversation, opening: Conversation): boolean {
  const last = (conversation: Conversation): string => JSON.stringify(conversation.messages.at(-1)?.parts);
  return last(list) === last(opening);
}

function toRun(conversation: Conversation, isOneOfMany: boolean, reading: Reading): Run {
  const owners = ownersOf(conversation.find);
  const run = new RunBuilder(reading);
  if (!hasRole(conversation, 'system')) addSetting(run, 'system', settingOf(owners, SYSTEM_KEYS));
  if (!hasRole(conversation, 'user')) addSetting(run, 'user', settingOf(owners, TASK_KEYS));
  for (const { parts, raw, time } of conversation.messages) run.add(parts, { raw, time });
  const format = conversation.messages.find((message) => message.format)?.format ?? 'openai-chat';
  return run.finish(format, nameOf(owners, isOneOfMany));
}
