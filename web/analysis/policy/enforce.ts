import type { CallStep, Run } from '../../trace/model.ts';
import { analyse } from '../analyse.ts';
import type { Settings } from '../settings.ts';
import type { Policy } from './policy.ts';
import { replayPolicy } from './replay.ts';
import type { Denial } from './types.ts';

/** A call that is about to be made, or under way, with what is known of it so far. */
export type Attempt = Pick<CallStep, 'tool' | 'args' | 'connections' | 'observation' | 'durationMs'>;

/**
 * Judges a live call by the rules of replay; no denials means that it may go on. A dispatcher asks before it connects,
 * with `connections` holding what the name resolved to; again for each redirect, with the new URL and its addresses
 * added; and last with the result, for the limits on size and time.
 */
export function enforcePolicy(policy: Policy, soFar: Run, attempt: Attempt, settings?: Settings): Denial[] {
  const last = soFar.steps.at(-1);
  const turn = last?.kind === 'call' ? last.resultTurn : (last?.turn ?? 0) + Number(last?.kind === 'reply');
  const number = soFar.steps.filter(({ kind }) => kind === 'call').length;
  const status = attempt.observation === undefined ? 'no-result' : 'ok';
  const call: CallStep = { kind: 'call', number, turn, resultTurn: turn + 1, status, ...attempt };
  const run = { ...soFar, steps: [...soFar.steps, call] };
  return replayPolicy(run, analyse(run, settings), policy).decisions.at(-1)?.denials ?? [];
}
