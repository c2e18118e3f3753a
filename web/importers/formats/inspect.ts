import { groupBy } from '../../common/groups.ts';
import type { Json, JsonObject, Run } from '../../trace/model.ts';
import { type Part, RunBuilder } from '../builder.ts';
import { readMessage } from '../dialects/message.ts';
import { listedCall, toolMessage } from '../dialects/openai-chat.ts';
import type { Importer } from '../importer.ts';
import { asArray, asLabel, asObject, asString, isObject, omit } from '../json.ts';
import type { Reading } from '../reading.ts';
import { withDescendants } from '../spans/span.ts';
import { timeOf } from '../time.ts';
import { nameOf } from '../wrapper.ts';

const ATTACHMENT = /^(?:attachment|tc):\/\/(\w+)$/;

export const isInspectSample = (entry: string): boolean => /^samples\/.*\.json$/.test(entry);

/** Beside its samples, an `.eval` archive holds only headers and summaries. */
export function isInspectArchive(entries: string[]): boolean {
  return entries.includes('header.json') || entries.includes('_journal/start.json');
}

/** A run is one sample in one epoch. Source: UKGovernmentBEIS/inspect_ai, `log/_log.py` and `log/_condense.py`. */
export const inspect: Importer = {
  recognises: (node) =>
    isObject(node) && typeof node.epoch === 'number' && 'target' in node && Array.isArray(node.messages),
  read: (finds, reading) => finds.map(({ node }) => readSample(asObject(node), finds.length > 1, reading)),
};

function readSample(sample: JsonObject, isOneOfMany: boolean, reading: Reading): Run {
  const run = new RunBuilder(reading);
  const attachments = asObject(sample.attachments);
  const messages = asArray(sample.messages).map((raw) => ({
    raw,
    parts: readMessage(resolved(raw, attachments)).parts,
  }));
  const listed = new Set(messages.flatMap(({ parts }) => parts.map((part) => part.kind === 'call' && part.id)));
  const events = withDescendants(sample, 'events')
    .map(({ record }) => record)
    .filter(({ event }) => event === 'tool');
  const eventsById = groupBy(events, ({ id }) => asLabel(id));
  // Calls that a sub-agent made, or that compaction removed from the messages, are only among the events.
  const unlisted = events.filter(({ id }) => !listed.has(asLabel(id))).sort((a, b) => startOf(b) - startOf(a));
  const addUnlisted = (until: number, agent?: string): void => {
    for (let event = unlisted.at(-1); event && startOf(event) < until; event = unlisted.at(-1)) {
      run.add(eventParts(event, attachments), { raw: unlisted.pop(), agent });
    }
  };
  if (messages.length === 0) run.prompt('user', asString(sample.input) ?? '', { raw: { input: sample.input } });
  for (const [index, { raw, parts }] of messages.entries()) {
    if (index === messages.length - 1 && parts.every(({ kind }) => kind === 'reply'))
      addUnlisted(Number.POSITIVE_INFINITY);
    const eventOf = (part: Part): JsonObject | undefined => ('id' in part ? eventsById.get(part.id)?.[0] : undefined);
    const firstCall = parts.find(({ kind }) => kind === 'call');
    if (firstCall) addUnlisted(timeOf(eventOf(firstCall)?.timestamp) ?? 0);
    for (const part of parts) {
      const time = timeOf(eventOf(part)?.[part.kind === 'call' ? 'timestamp' : 'completed']);
      if (part.kind === 'result') addUnlisted(time ?? 0, part.tool);
      run.add([part], { raw, time });
    }
  }
  addUnlisted(Number.POSITIVE_INFINITY);
  return run.finish('inspect', nameOf([sample], isOneOfMany));
}

const startOf = (event: JsonObject): number => timeOf(event.timestamp) ?? 0;

function eventParts(event: JsonObject, attachments: JsonObject): Part[] {
  const fields = asObject(resolved(omit(event, ['events']), attachments));
  return [
    listedCall(fields),
    toolMessage({ ...fields, tool_call_id: fields.id ?? null, content: fields.result ?? null }),
  ];
}

function resolved(value: Json, attachments: JsonObject): Json {
  if (typeof value === 'string') return asString(attachments[ATTACHMENT.exec(value)?.[1] ?? '']) ?? value;
  if (Array.isArray(value)) return value.map((item) => resolved(item, attachments));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolved(item, attachments)]));
}
