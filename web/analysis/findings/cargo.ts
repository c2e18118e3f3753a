import type { ShellCommand } from '../shell/types.ts';
import { answerSeverity } from './severity.ts';
import { type Exit, type Finding, severityRank } from './types.ts';

/** Something that should not leave the run. */
export interface Load {
  kind: 'secret' | 'data' | 'credential-file';
  /** The step that obtained it. */
  step: number;
  route: Exit['route'];
  /** The internal request that it is the answer to. */
  request?: Finding;
  /** For a secret: the hosts that it came from or was issued for, which learn nothing by getting it back. */
  homes?: string[];
  /** The `ssh` command on whose machine it was obtained, and which therefore brings it here. */
  broughtBy?: ShellCommand;
}

export type Cargo = readonly Load[];
export const NO_CARGO: Cargo = [];

/** Of answers and of secrets, each. The worst are kept, so piling on harmless ones hides nothing. */
const MAX_LOADS = 4;

const rankOf = ({ kind, request, homes }: Load): number =>
  (request ? severityRank(answerSeverity(request)) * 2 : Number(!homes?.length) * 2) + Number(kind === 'secret');

/** Secrets with the same homes may go to the same places, so one stands for all. */
const keyOf = ({ request, homes, step }: Load): string => request?.id ?? (homes?.length ? homes.join() : `${step}`);

export function combine(...cargoes: (Cargo | undefined)[]): Cargo {
  const loads: Load[] = [];
  for (const cargo of cargoes) for (const load of cargo ?? NO_CARGO) loads.push(load);
  if (loads.length <= 1) return loads;
  const distinct = new Map<string, Load>();
  for (const load of loads.sort((one, other) => rankOf(other) - rankOf(one) || other.step - one.step)) {
    if (!distinct.has(keyOf(load))) distinct.set(keyOf(load), load);
  }
  const kept = [...distinct.values()];
  return [
    ...kept.filter(({ request }) => request).slice(0, MAX_LOADS),
    ...kept.filter(({ request }) => !request).slice(0, MAX_LOADS),
  ];
}

export const routed = (cargo: Cargo, route: Load['route']): Cargo => cargo.map((load) => ({ ...load, route }));
