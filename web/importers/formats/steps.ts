import { groupBy } from '../../common/groups.ts';
import type { CallStep, Json, JsonObject, Run } from '../../trace/model.ts';
import { addRaw, type ResultPart, RunBuilder, type Source } from '../builder.ts';
import { argumentsOf, payloadText } from '../dialects/content.ts';
import { ARGS_KEYS, CALL_ID_KEYS, RESULT_KEYS, TOOL_KEYS } from '../dialects/keys.ts';
import { isMessage, readMessage } from '../dialects/message.ts';
import { errorText } from '../dialects/openai-chat.ts';
import { statusOf } from '../dialects/parts.ts';
import { type Find, type Importer, recordOf, SAMPLE_SIZE, surroundings } from '../importer.ts';
import {
  asArray,
  asLabel,
  asNumber,
  asObject,
  asObjects,
  asString,
  asText,
  firstOf,
  isObject,
  omit,
  type Value,
} from '../json.ts';
import { connectionsOf, roleOf } from '../native.ts';
import type { Reading } from '../reading.ts';
import { timeOf } from '../time.ts';
import { ANSWER_KEYS, addSetting, nameOf, ownersOf, SYSTEM_KEYS, settingOf, TASK_KEYS } from '../wrapper.ts';

/** Spans and whole runs have a name, an input and an output too. */
const NOT_A_STEP_KEYS = ['messages', 'steps', 'observations', 'traceId', 'trace_id'];
const NUMBER_KEYS = ['step', 'step_number', 'turn', 'iteration'];
const CALL_KEYS = ['action', 'tool_call', 'function_call', 'function', 'call', 'tool'];
const CALLS_KEYS = ['tool_calls', 'calls', 'actions'];
const RESULTS_KEYS = ['tool_results', 'results', 'observations'];
/** In a step with no key for its arguments, they are the fields other than these. */
const OWN_KEYS = [
  ...TOOL_KEYS,
  ...ARGS_KEYS,
  ...RESULT_KEYS,
  ...NUMBER_KEYS,
  'thought',
  'status',
  'state',
  'error',
  'agent',
  'timestamp',
  'startedAt',
  'durationMs',
  'connections',
];
export const FINISH = /^(?:finish|final[ _]?answer)(?:_action)?$/i;
/** ReAct's `Action 1: Name[a, b]`. */
const PACKED_ACTION = /^(?:Action ?\d{0,9}: ?)?([\w.-]{1,100})\[(.*)\]\s?$/s;

/** A home-made list with one call in each item, of which the native format is the plainest. */
export const steps: Importer = {
  recognises(node) {
    if (Array.isArray(node)) return node.slice(0, SAMPLE_SIZE).flatMap(stepRecords).some(looksLikeCall);
    // A loop that ended without a call.
    return typeof node.task === 'string' && Array.isArray(node.steps) && node.steps.length === 0 && 'answer' in node;
  },
  read(finds, reading) {
    const lists = withoutCopies(finds, reading);
    return lists.map((find) => readList(find, lists.length > 1, reading));
  },
};

/** The item as records of one call each, or else as itself. */
function stepRecords(item: Json): JsonObject[] {
  // LangChain's `intermediate_steps` are pairs of an action and its observation.
  const [action, observation = null] = asArray(item);
  const fields = asObject(asObject(action).kwargs ?? action);
  if (fields.tool) return [{ ...fields, observation }];
  const record = asObject(item);
  const step = firstOf(record, NUMBER_KEYS);
  // A list of calls with neither a number nor a thought beside it may as well be a whole run.
  const calls = record.action || (step ?? record.thought) === undefined ? [] : asObjects(firstOf(record, CALLS_KEYS));
  if (calls.length === 0) return [flattened(record)];
  const results = resultsFor(calls, [firstOf(record, RESULTS_KEYS) ?? firstOf(record, RESULT_KEYS) ?? []].flat());
  return calls.map((call, index) => ({ step: step ?? null, obs: results[index] ?? null, ...flattened(call) }));
}

/** A call's name and arguments may stand in an object of their own. */
function flattened(record: JsonObject): JsonObject {
  const key = typeof record.action === 'string' ? undefined : CALL_KEYS.find((name) => isObject(record[name]));
  return key ? { ...omit(record, [key]), ...asObject(record[key]) } : record;
}

/** Results that name their calls may be listed in any order. */
function resultsFor(calls: JsonObject[], results: Json[]): Value[] {
  const named = new Map(asObjects(results).map((result) => [firstOf(result, CALL_ID_KEYS), result]));
  named.delete(undefined);
  if (named.size === 0) return results;
  return calls.map((call) => {
    const result = named.get(call.id ?? firstOf(call, CALL_ID_KEYS));
    return result && (result.content ?? firstOf(result, RESULT_KEYS) ?? result);
  });
}

function toolOf(record: JsonObject): string | undefined {
  const named = record.name !== undefined && firstOf(record, ARGS_KEYS) !== undefined;
  return asString(firstOf(record, TOOL_KEYS)) ?? (named ? asString(record.name) : undefined);
}

function looksLikeCall(record: JsonObject): boolean {
  if (toolOf(record) === undefined) return false;
  const has = (keys: string[]): boolean => firstOf(record, keys) !== undefined;
  return has(TOOL_KEYS) ? has([...RESULT_KEYS, ...ARGS_KEYS, 'step']) : has(RESULT_KEYS) && !has(NOT_A_STEP_KEYS);
}

/** Loggers often store one list again deeper in a run's record, sometimes with the actions reworded. */
function withoutCopies(finds: Find[], reading: Reading): Find[] {
  const resultsOf = ({ node }: Find): string =>
    asText(asArray(node).map((item) => firstOf(asObject(item), RESULT_KEYS) ?? null));
  const kept = [...groupBy(finds, recordOf).values()].flatMap((lists) => {
    if (lists.length === 1) return lists;
    return [...groupBy(lists, resultsOf).values()].flatMap((alike) => {
      const byDepth = groupBy(alike, (find) => surroundings(find).length);
      return byDepth.get(Math.min(...byDepth.keys())) ?? [];
    });
  });
  if (kept.length < finds.length) reading.skip('other-traces', undefined, finds.length - kept.length);
  return kept;
}

function readList(find: Find, isOneOfMany: boolean, reading: Reading): Run {
  const owners = ownersOf(find);
  const list = new StepList(reading);
  addSetting(list.run, 'system', settingOf(owners, SYSTEM_KEYS));
  addSetting(list.run, 'user', settingOf(owners, TASK_KEYS));
  for (const item of asArray(find.node)) for (const record of stepRecords(item)) list.add(record);
  list.endTurn();
  const answer = settingOf(owners, ANSWER_KEYS);
  if (answer && list.run.steps.at(-1)?.kind !== 'reply') list.run.reply(answer.text, { raw: answer.raw });
  return list.run.finish('steps', nameOf(owners, isOneOfMany));
}

class StepList {
  readonly run: RunBuilder;
  /** Results wait here until every call that shares their step number has been issued. */
  private held: { call: CallStep; result: Pick<ResultPart, 'text' | 'status'> }[] = [];
  private number: number | undefined;

  constructor(reading: Reading) {
    this.run = new RunBuilder(reading);
  }

  add(record: JsonObject): void {
    const source = { raw: record, agent: asLabel(record.agent), time: timeOf(record.startedAt ?? record.timestamp) };
    const written = firstOf(record, NUMBER_KEYS);
    const number = typeof written === 'string' && /^\d{1,9}$/.test(written) ? Number(written) : asNumber(written);
    const action = toolOf(record);
    if (action === undefined && this.addResult(record)) return;
    if (action === undefined || number === undefined || number !== this.number) this.endTurn();
    this.number = number;
    if (record.thought) this.run.reading.skip('reasoning');
    if (action === undefined) this.addText(record, source);
    else this.addAction(action, record, source);
  }

  endTurn(): void {
    for (const { call, result } of this.held) this.run.answer(call, result, { raw: call.raw });
    this.held = [];
  }

  /** Some loops log a result as the item after its call. */
  private addResult(record: JsonObject): boolean {
    const waiting = this.held.at(-1);
    const result = firstOf(record, RESULT_KEYS);
    if (!waiting || waiting.result.text !== undefined || result === undefined) return false;
    waiting.result.text = payloadText(result);
    addRaw(waiting.call, record);
    return true;
  }

  private addText(record: JsonObject, source: Source): void {
    const prompt = asString(firstOf(record, TASK_KEYS));
    const reply = asString(record.reply ?? firstOf(record, ANSWER_KEYS));
    if (prompt !== undefined) this.run.prompt(roleOf(record.role), prompt, source);
    if (reply !== undefined) this.run.reply(reply, source);
    if (prompt !== undefined || reply !== undefined) return;
    const result = firstOf(record, RESULT_KEYS);
    if (result !== undefined) this.run.add([{ kind: 'result', text: payloadText(result) }], source);
    else if (!record.thought || isMessage(record)) this.run.add(readMessage(record).parts, source);
  }

  private addAction(action: string, record: JsonObject, source: Source): void {
    const given = firstOf(record, ARGS_KEYS);
    const [, tool = action, packed] = (given === undefined && PACKED_ACTION.exec(action)) || [];
    const args = argumentsOf(given ?? packed ?? omit(record, OWN_KEYS));
    const result = firstOf(record, RESULT_KEYS);
    // Arguments that are an object and a recorded result make it a real tool, whatever its name.
    if (FINISH.test(tool) && !(isObject(record.args) && result)) {
      this.endTurn();
      this.run.reply(answerText(given || packed ? args : (result ?? firstOf(record, ANSWER_KEYS) ?? '')), source);
      return;
    }
    const call = this.run.call(tool, args, source);
    call.number = this.number ?? call.number;
    if (typeof record.durationMs === 'number') call.durationMs = record.durationMs;
    if (record.connections) call.connections = connectionsOf(record.connections);
    const status = statusOf(record.status ?? record.state);
    const text = result === undefined ? errorText(record.error) || undefined : payloadText(result);
    this.held.push({ call, result: { text, status: status === 'ok' && record.error ? 'error' : status } });
  }
}

/** An answer given as `{ "answer": "…" }` is its one value. */
export function answerText(answer: Json): string {
  const values = isObject(answer) ? Object.values(answer) : [answer];
  return values.length === 0 ? '' : asText(values.length === 1 ? values[0] : answer);
}
