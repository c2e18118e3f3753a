import { create } from 'zustand';
import type { LookUp } from '../analysis/destinations/types.ts';
import type { Trust, TrustSwitches } from '../analysis/findings/types.ts';
import type { Policy } from '../analysis/policy/policy.ts';
import { DEFAULT_SETTINGS } from '../analysis/settings.ts';

/** What the user has decided about one run. */
export interface Work {
  trust: TrustSwitches;
  lookUps: LookUp[];
  policy?: Policy;
}

const NO_WORK: Work = { trust: DEFAULT_SETTINGS.trust, lookUps: [] };

export const useWorks = create<{ byRun: Record<string, Work> }>(() => ({ byRun: {} }));

export const workOf = (runId: string): Work => useWorks.getState().byRun[runId] ?? NO_WORK;
export const useWork = (runId: string): Work => useWorks(({ byRun }) => byRun[runId] ?? NO_WORK);

export function changeWork(runId: string, change: (work: Work) => Partial<Work>): void {
  const work = workOf(runId);
  useWorks.setState(({ byRun }) => ({ byRun: { ...byRun, [runId]: { ...work, ...change(work) } } }));
}

function switched<Key>(switches: [Key, Trust][], key: Key, trust: Trust | undefined): [Key, Trust][] {
  const others = switches.filter(([other]) => other !== key);
  return trust ? [...others, [key, trust]] : others;
}

export function setStepTrust(runId: string, step: number, value: Trust | undefined): void {
  changeWork(runId, ({ trust }) => ({ trust: { ...trust, steps: switched(trust.steps, step, value) } }));
}

export function setToolTrust(runId: string, tool: string, value: Trust | undefined): void {
  changeWork(runId, ({ trust }) => ({ trust: { ...trust, tools: switched(trust.tools, tool, value) } }));
}

export function addLookUp(runId: string, lookUp: LookUp): void {
  changeWork(runId, ({ lookUps }) => ({ lookUps: [...lookUps.filter(({ name }) => name !== lookUp.name), lookUp] }));
}
