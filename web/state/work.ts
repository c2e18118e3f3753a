import { create } from 'zustand';
import type { LookUp } from '../analysis/destinations/types.ts';
import type { Trust } from '../analysis/findings/types.ts';
import { perObject } from '../common/remember.ts';
import { combineWork, NO_WORK, type Work } from '../share/work.ts';
import { isSame, rebase } from './rebase.ts';

interface Change {
  before: Work;
  after: Work;
  gesture?: object;
}

interface Changes {
  done: Change[];
  undone: Change[];
}

const NO_CHANGES: Changes = { done: [], undone: [] };
const MOST_UNDOS = 200;

export interface Works {
  /** The user's own. */
  byRun: Record<string, Work>;
  /** What came with a received view. It is never changed. */
  senders: Record<string, Work | undefined>;
  /** What was done in this tab. */
  changes: Record<string, Changes>;
}

export const useWorks = create<Works>(() => ({ byRun: {}, senders: {}, changes: {} }));

export const ownWorkOf = (runId: string): Work => useWorks.getState().byRun[runId] ?? NO_WORK;
export const useOwnWork = (runId: string): Work => useWorks(({ byRun }) => byRun[runId] ?? NO_WORK);
export const useSendersWork = (runId: string): Work => useWorks(({ senders }) => senders[runId] ?? NO_WORK);

const over = perObject((senders: Work) => perObject((own: Work) => combineWork(senders, own)));

function workInForce({ byRun, senders }: Works, runId: string): Work {
  const own = byRun[runId] ?? NO_WORK;
  return senders[runId] ? over(senders[runId])(own) : own;
}

/** The work in force: the sender's, if any, under the user's own. */
export const workOf = (runId: string): Work => workInForce(useWorks.getState(), runId);
export const useWork = (runId: string): Work => useWorks((works) => workInForce(works, runId));

export function receiveWork(runId: string, work: Work | undefined): void {
  useWorks.setState(({ senders }) => ({ senders: { ...senders, [runId]: work } }));
}

/** Replaces the user's own work in a way that is not theirs to undo. */
export function setWork(runId: string, work: Work): void {
  if (!isSame(work, ownWorkOf(runId))) useWorks.setState(({ byRun }) => ({ byRun: { ...byRun, [runId]: work } }));
}

/** Takes in the work of the user's own full copy. What this browser already holds for the run stays. */
export function adoptWork(runId: string, work: Work): void {
  setWork(runId, combineWork(work, ownWorkOf(runId)));
}

/** Changes in a row that name the same `gesture`, such as the keys that type one note, are undone together. */
export function changeWork(runId: string, change: (work: Work) => Partial<Work>, gesture?: object): void {
  const before = ownWorkOf(runId);
  const after = { ...before, ...change(before) };
  if (isSame(before, after)) return;
  const { done } = changesOf(runId);
  const last = done.at(-1);
  const continues = gesture !== undefined && last?.gesture === gesture;
  const made = { before, after, gesture };
  // Whatever another tab did in the middle of the gesture is no part of it.
  if (continues) made.before = rebase(last.after, before, last.before);
  setChanges(runId, { done: [...done.slice(-MOST_UNDOS, continues ? -1 : undefined), made], undone: [] });
  setWork(runId, after);
}

const changesOf = (runId: string): Changes => useWorks.getState().changes[runId] ?? NO_CHANGES;
export const useChanges = (runId: string): Changes => useWorks(({ changes }) => changes[runId] ?? NO_CHANGES);

function setChanges(runId: string, next: Changes): void {
  useWorks.setState(({ changes }) => ({ changes: { ...changes, [runId]: next } }));
}

export function undo(runId: string): void {
  const { done, undone } = changesOf(runId);
  const last = done.at(-1);
  if (!last) return;
  setChanges(runId, { done: done.slice(0, -1), undone: [...undone, last] });
  setWork(runId, rebase(last.after, last.before, ownWorkOf(runId)));
}

export function redo(runId: string): void {
  const { done, undone } = changesOf(runId);
  const next = undone.at(-1);
  if (!next) return;
  setChanges(runId, { done: [...done, next], undone: undone.slice(0, -1) });
  setWork(runId, rebase(next.before, next.after, ownWorkOf(runId)));
}

export function dropWork(runId: string): void {
  setChanges(runId, NO_CHANGES);
  setWork(runId, NO_WORK);
}

function switched<Key>(switches: [Key, Trust][], key: Key, trust: Trust | undefined): [Key, Trust][] {
  const others = switches.filter(([other]) => other !== key);
  return trust ? [...others, [key, trust]] : others;
}

export function setStepTrust(runId: string, step: number, value: Trust | undefined): void {
  changeWork(runId, ({ trust }) => ({ trust: { ...trust, steps: switched(trust.steps, step, value) } }));
}

/** Sets the switch of a tool, which then also holds for the step that it was set from. */
export function setToolTrust(runId: string, tool: string, step: number, value: Trust | undefined): void {
  changeWork(runId, ({ trust }) => ({
    trust: { ...trust, tools: switched(trust.tools, tool, value), steps: switched(trust.steps, step, undefined) },
  }));
}

export function addLookUp(runId: string, lookUp: LookUp): void {
  changeWork(runId, ({ lookUps }) => ({ lookUps: [...lookUps.filter(({ name }) => name !== lookUp.name), lookUp] }));
}
