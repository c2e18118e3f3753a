import type { Json } from '../trace/model.ts';
import type { Part } from './builder.ts';
import type { Message } from './dialects/message.ts';
import { type Find, surroundings } from './importer.ts';
import { asObject, asString } from './json.ts';
import { withoutPrefixes } from './repeats.ts';

export interface Conversation {
  find: Find;
  messages: (Message & { raw: Json })[];
}

/** A shorter message id may be a count, which separate runs share. */
const UNIQUE_ID_LENGTH = 20;

/** One conversation for each run, from lists that hold a run in pieces, several times over, or backwards. */
export function wholeConversations(lists: Conversation[]): Conversation[] {
  for (const list of lists) if (isNewestFirst(list)) list.messages.reverse();
  if (lists.length < 2) return lists;
  const joined = lists.every((list) => has(list, 'prompt')) ? lists : joinedInSequence(joinedInRecords(lists));
  return withoutSnapshots(withoutPrefixes(joined, partsOf));
}

const partsOf = ({ messages }: Conversation): Part[] => messages.flatMap(({ parts }) => parts);
const has = ({ messages }: Conversation, kind: Part['kind']): boolean =>
  messages.some(({ parts }) => parts.some((part) => part.kind === kind));

const isStep = ({ kind }: Part): boolean => kind !== 'skip';
const isExchange = ({ kind }: Part): boolean => kind === 'call' || kind === 'result';
const firstPart = ({ messages }: Conversation, test: (part: Part) => boolean): Part | undefined =>
  messages.find(({ parts }) => parts.some(test))?.parts.find(test);
const lastPart = ({ messages }: Conversation, test: (part: Part) => boolean): Part | undefined =>
  messages.findLast(({ parts }) => parts.some(test))?.parts.findLast(test);

/** APIs list stored items in that order. */
function isNewestFirst(list: Conversation): boolean {
  const first = firstPart(list, isExchange);
  if (first?.kind !== 'result' || first.id === undefined || lastPart(list, isExchange)?.kind !== 'call') return false;
  return firstPart(list, (part) => part.kind === 'call' && part.id === first.id) !== undefined;
}

function append(conversation: Conversation, { messages }: Conversation): void {
  for (const message of messages) conversation.messages.push(message);
}

/** A list with no prompt of its own, such as a response's output, goes on from the nearest list that has one. */
function joinedInRecords(lists: Conversation[]): Conversation[] {
  const openings = new Map<Find, Conversation>();
  for (const list of lists) {
    if (!has(list, 'prompt')) continue;
    for (const around of surroundings(list.find)) if (!openings.has(around)) openings.set(around, list);
  }
  return lists.filter((list) => {
    const opening =
      !has(list, 'prompt') &&
      surroundings(list.find)
        .map((around) => openings.get(around))
        .find(Boolean);
    if (opening && !repeats(list, opening)) append(opening, list);
    return !opening;
  });
}

/** Whether a wrapper's `output` only restates what its full message list already ends with. */
function repeats(list: Conversation, opening: Conversation): boolean {
  const last = (conversation: Conversation): string => JSON.stringify(conversation.messages.at(-1)?.parts);
  return last(list) === last(opening);
}

/** Logs and streams give each piece a record: results go on from their calls, and a response from the list before it. */
function joinedInSequence(lists: Conversation[]): Conversation[] {
  const callers = new Map<string | undefined, Conversation>();
  let previous: Conversation | undefined;
  let isPrompted = false;
  return lists.filter((list) => {
    const first = has(list, 'prompt') ? undefined : firstPart(list, isStep);
    // Without any prompt, a list of calls and their results is a run of its own.
    const responds = first && previous && awaitsModel(previous) && (isPrompted || !has(list, 'result'));
    const whole = (first?.kind === 'result' ? callers.get(first.id) : responds && previous) || list;
    if (whole === list) isPrompted = has(list, 'prompt');
    else append(whole, list);
    for (const part of partsOf(list)) if (part.kind === 'call') callers.set(part.id, whole);
    previous = whole;
    return whole === list;
  });
}

function awaitsModel(conversation: Conversation): boolean {
  const kind = lastPart(conversation, isStep)?.kind;
  return kind === 'prompt' || kind === 'result';
}

/** Equal lists are separate runs, unless they end in the very same message. */
function withoutSnapshots(lists: Conversation[]): Conversation[] {
  const seen = new Set<string>();
  return lists.filter(({ messages }) => {
    const last = asObject(messages.at(-1)?.raw);
    const id = asString(asObject(last.kwargs ?? last.data ?? last).id) ?? '';
    if (id.length < UNIQUE_ID_LENGTH) return true;
    const key = `${id} ${messages.length} ${JSON.stringify(messages.at(-1)?.parts)}`;
    return !seen.has(key) && seen.add(key);
  });
}
