import { useMemo } from 'react';
import { create } from 'zustand';
import type { LookUp } from '../analysis/destinations/types.ts';
import type { Trust } from '../analysis/findings/types.ts';
import { combineWork, NO_WORK, type Work } from '../share/work.ts';

interface Works {
  /** The user's own. */
  byRun: Record<string, Work>;
  /** What came with a received view. It is never changed. */
  senders: Record<string, Work>;
}

export const useWorks = create<Works>(() => ({ byRun: {}, senders: {} }));

export const ownWorkOf = (runId: string): Work => useWorks.getState().byRun[runId] ?? NO_WORK;
export const useOwnWork = (runId: string): Work => useWorks(({ byRun }) => byRun[runId] ?? NO_WORK);
export const useSendersWork = (runId: string): Work => useWorks(({ senders }) => senders[runId] ?? NO_WORK);

const combined = (senders: Work | undefined, own = NO_WORK): Work => (senders ? combineWork(senders, own) : own);

/** The work in force: the sender's, if any, under the user's own. */
export const workOf = (runId: string): Work => combined(useWorks.getState().senders[runId], ownWorkOf(runId));

export function useWork(runId: string): Work {
  const senders = useWorks((works) => works.senders[runId]);
  const own = useOwnWork(runId);
  return useMemo(() => combined(senders, own), [senders, own]);
}

export function receiveWork(runId: string, work: Work): void {
  useWorks.setState(({ senders }) => ({ senders: { ...senders, [runId]: work } }));
}

/** Takes in the work of the user's own full copy. What this browser already holds for the run stays. */
export function adoptWork(runId: string, work: Work): void {
  changeWork(runId, (own) => combineWork(work, own));
}

export function changeWork(runId: string, change: (work: Work) => Partial<Work>): void {
  const work = ownWorkOf(runId);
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
