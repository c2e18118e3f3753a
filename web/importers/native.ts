import type { CallStatus, CallStep, Connection, Json, JsonObject, PromptRole, Run, Step } from '../trace/model.ts';
import { UNNAMED_TOOL } from './builder.ts';
import type { Importer } from './importer.ts';
import { asArray, asNumber, asObject, asObjects, asString, asText, isObject, type Value } from './json.ts';
import { type Reading, Refusal } from './reading.ts';

const VERSION = 1;
const ROLES: PromptRole[] = ['user', 'system', 'harness', 'agent', 'environment'];
const STATUSES: CallStatus[] = ['ok', 'error', 'denied', 'no-result'];

/** A step list with every optional field filled in, which reads back as the same run but for its raw records. */
export function toNative({ name, format, steps }: Run): Json {
  return { throughline: VERSION, name, format, steps: steps.map(nativeStep) };
}

function nativeStep(step: Step): JsonObject {
  const { number, turn, agent } = step;
  if (step.kind === 'prompt') return defined({ prompt: step.text, role: step.role, number, turn, agent });
  if (step.kind === 'reply') return defined({ reply: step.text, number, turn, agent });
  const { tool, args, observation, status, resultTurn, startedAt, durationMs } = step;
  const connections = step.connections?.map(({ target, addresses }) => defined({ target, addresses }));
  const optional = { status, turn, resultTurn, agent, startedAt, durationMs, connections };
  return defined({ step: number, action: tool, args, observation, ...optional });
}

function defined<Fields extends object>(fields: Fields): Fields & JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields & JsonObject;
}

/** Reads what `toNative` wrote, taking every field at its word. Step lists that people write go to `formats/steps.ts`. */
export const native: Importer = {
  recognises: (node) => isObject(node) && typeof node.throughline === 'number' && Array.isArray(node.steps),
  read: (finds, reading) => finds.map(({ node }) => fromNative(asObject(node), reading)),
};

function fromNative(document: JsonObject, reading: Reading): Run {
  if (Number(document.throughline) > VERSION) throw new Refusal({ code: 'newer-version' });
  let turn = -1;
  const steps = asObjects(document.steps).map((record, index): Step => {
    reading.countStep();
    turn = Math.max(turn, 0, asNumber(record.turn) ?? turn + 1);
    const number = asNumber(record.step ?? record.number) ?? index;
    const base = defined({ number, turn, agent: asString(record.agent), raw: record });
    if (typeof record.reply === 'string') return { kind: 'reply', ...base, text: record.reply };
    if (typeof record.prompt !== 'string') return { kind: 'call', ...base, ...callFields(record, turn) };
    return { kind: 'prompt', ...base, role: roleOf(record.role), text: record.prompt };
  });
  return { name: asString(document.name) ?? '', format: asString(document.format) ?? 'steps', steps };
}

function callFields(record: JsonObject, turn: number): Omit<CallStep, 'kind' | 'number' | 'turn'> {
  const observation = record.observation === undefined ? undefined : asText(record.observation);
  return defined({
    tool: asString(record.action) ?? UNNAMED_TOOL,
    args: record.args === undefined ? {} : record.args,
    observation,
    status: STATUSES.find((status) => status === record.status) ?? (observation === undefined ? 'no-result' : 'ok'),
    resultTurn: Math.max(turn + 1, asNumber(record.resultTurn) ?? 0),
    startedAt: asNumber(record.startedAt),
    durationMs: asNumber(record.durationMs),
    connections: connectionsOf(record.connections),
  });
}

export const roleOf = (value: Value): PromptRole => ROLES.find((role) => role === value) ?? 'user';

export function connectionsOf(value: Value): Connection[] | undefined {
  if (!Array.isArray(value)) return undefined;
  return asObjects(value).map(({ target, addresses }) =>
    defined({ target: asString(target), addresses: asArray(addresses).map(asText) }),
  );
}
