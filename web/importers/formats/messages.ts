import type { Json, JsonObject, PromptRole, Run } from '../../trace/model.ts';
import { RunBuilder } from '../builder.ts';
import { type Conversation, wholeConversations } from '../conversations.ts';
import { isMessage, parsePrinted, readMessage } from '../dialects/message.ts';
import { type Find, type Importer, sampleOf } from '../importer.ts';
import { asArray, asObject, firstOf } from '../json.ts';
import type { Reading } from '../reading.ts';
import { addSetting, nameOf, ownersOf, SYSTEM_KEYS, settingOf, TASK_KEYS } from '../wrapper.ts';
import { savedRun } from './saved-runs.ts';

const HISTORY_KEYS = ['messages', 'contents'];
const RESPONSE_KEYS = ['response', 'completion', 'output'];

/** Any list of messages, in any dialect, wherever it stands. */
export const messages: Importer = {
  recognises(node) {
    if (savedRun(node)) return true;
    if (!Array.isArray(node)) return node.type === 'message' && isMessage(node);
    const sample = sampleOf(node);
    const count = sample.filter(isMessage).length;
    // In a log of requests and responses, every other line can be a message.
    if (count === 0 || sample.some(isRequest)) return false;
    // ADK writes many events that change state and hold no message.
    return count * 2 >= sample.length || sample.every((event) => event.author);
  },
  read(finds, reading) {
    const lists = finds.flatMap((find) => [listOf(find, recordsOf(find)), ...loneResponse(find)]);
    const conversations = wholeConversations(lists);
    return conversations.map((conversation) => toRun(conversation, conversations.length > 1, reading));
  },
};

const isRequest = (record: JsonObject): boolean => !record.role && isMessage(asArray(firstOf(record, HISTORY_KEYS))[0]);

function listOf(find: Find, records: Json[]): Conversation {
  return { find, messages: records.map((raw) => Object.assign(readMessage(firstChoice(raw)), { raw })) };
}

function recordsOf({ node }: Find): Json[] {
  return savedRun(node) ?? (Array.isArray(node) ? node.map(parsePrinted) : [node]);
}

/** Some loops append the whole response to their list. */
function firstChoice(record: Json): Json {
  const { choices, candidates } = asObject(record);
  return (Array.isArray(choices) ? choices[0] : Array.isArray(candidates) ? candidates[0] : undefined) ?? record;
}

/** The model's answer to a list, where it stands beside the list as one message that the search passes over. */
function loneResponse(find: Find): Conversation[] {
  const owner = asObject(find.parent?.node);
  const response = asObject(firstOf(owner, RESPONSE_KEYS));
  const isLone = firstOf(owner, HISTORY_KEYS) === find.node && response.role && response.type !== 'message';
  return isLone && isMessage(response) ? [listOf(find, [response])] : [];
}

const hasRole = (list: Conversation, role: PromptRole): boolean =>
  list.messages.some(({ parts }) => parts.some((part) => part.kind === 'prompt' && part.role === role));

function toRun(conversation: Conversation, isOneOfMany: boolean, reading: Reading): Run {
  const owners = ownersOf(conversation.find);
  const run = new RunBuilder(reading);
  if (!hasRole(conversation, 'system')) addSetting(run, 'system', settingOf(owners, SYSTEM_KEYS));
  if (!hasRole(conversation, 'user')) addSetting(run, 'user', settingOf(owners, TASK_KEYS));
  for (const { parts, raw, time } of conversation.messages) run.add(parts, { raw, time });
  const format = conversation.messages.find((message) => message.format)?.format ?? 'openai-chat';
  return run.finish(format, nameOf(owners, isOneOfMany));
}
