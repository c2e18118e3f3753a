import { ValiError } from 'valibot';
import { create } from 'zustand';
import type { KeptRuns } from './database.ts';

export type StorageProblem = 'full' | 'unavailable' | 'unreadable';

export interface Keeping extends KeptRuns {
  /** By run: why its work is not saved. */
  unsaved: Record<string, StorageProblem | undefined>;
  /** By file key: why its bytes are not kept. */
  unkept: Record<string, StorageProblem | undefined>;
  /** What the start screen has to report. */
  failure: { to: 'open'; fileName: string } | { to: 'delete' } | undefined;
}

/** What the browser's storage holds, as far as this tab knows. */
export const useKeeping = create<Keeping>(() => ({
  runs: [],
  unreadable: [],
  unsaved: {},
  unkept: {},
  failure: undefined,
}));

export function problemOf(error: unknown): StorageProblem {
  if (error instanceof ValiError) return 'unreadable';
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'unavailable';
}

export function setProblem(part: 'unsaved' | 'unkept', key: string, problem: StorageProblem | undefined): void {
  const problems = useKeeping.getState()[part];
  if (problems[key] !== problem) useKeeping.setState({ [part]: { ...problems, [key]: problem } });
}
