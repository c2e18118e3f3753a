import type { CallStatus, JsonObject } from '../../trace/model.ts';
import { type CallPart, type Part, type ResultPart, UNNAMED_TOOL } from '../builder.ts';
import { asLabel, type Value } from '../json.ts';
import type { Skipped } from '../types.ts';
import { argumentsOf } from './content.ts';
import { isRefusal } from './harness.ts';

/** One dialect's way of writing calls and results among a message's content blocks. */
export interface BlockDialect {
  format: string;
  /** Undefined for a block that is not this dialect's. */
  read(block: JsonObject): Part[] | undefined;
}

export function callPart(id: Value, tool: Value, args: Value): CallPart {
  return { kind: 'call', id: asLabel(id), tool: asLabel(tool) ?? UNNAMED_TOOL, args: argumentsOf(args) };
}

export function resultPart(id: Value, tool: Value, text: string | undefined, status: CallStatus = 'ok'): ResultPart {
  const refused = text !== undefined && isRefusal(text, status);
  return { kind: 'result', id: asLabel(id), tool: asLabel(tool), text, status: refused ? 'denied' : status };
}

export const failedIf = (flag: unknown): CallStatus => (flag ? 'error' : 'ok');

export const skipPart = (code: Skipped, label?: Value): Part => ({ kind: 'skip', code, label: asLabel(label) });

const STATUSES = new Map<string, CallStatus>(
  Object.entries({
    error: ['error', 'errored', 'failed', 'failure', 'fail', 'exception', 'timeout', 'invalidaction', 'cancelled'],
    denied: ['denied', 'declined', 'rejected', 'refused', 'blocked'],
  }).flatMap(([status, words]) => words.map((word) => [word, status as CallStatus] as const)),
);

/** The meaning of a recorded status word. */
export function statusOf(word: Value): CallStatus {
  return (typeof word === 'string' && STATUSES.get(word.toLowerCase().replace(/[ _-]/g, ''))) || 'ok';
}
