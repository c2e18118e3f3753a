import type { Run } from '../../trace/model.ts';
import type { Use } from './uses.ts';

const MIN_STEPS = 21;
const MIN_CALLS = 8;
const SHARE_OF_CALLS = 1 / 4;

/** Tells by a value's id whether a large share of a long run's calls use it. `uses` has a list for each step. */
export function ambientTest(run: Run, uses: Use[][], valueCount: number): (id: number) => boolean {
  if (run.steps.length < MIN_STEPS) return () => false;
  const callCounts = new Int32Array(valueCount);
  const lastCalls = new Int32Array(valueCount);
  let calls = 0;
  for (const [index, step] of run.steps.entries()) {
    if (step.kind !== 'call') continue;
    calls++;
    for (const { value } of uses[index] ?? []) {
      if (lastCalls[value.id] !== calls) callCounts[value.id] = (callCounts[value.id] ?? 0) + 1;
      lastCalls[value.id] = calls;
    }
  }
  const enough = Math.max(MIN_CALLS, calls * SHARE_OF_CALLS);
  return (id) => (callCounts[id] ?? 0) >= enough;
}
