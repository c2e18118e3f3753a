import type { Run } from '../../trace/model.ts';
import type { Uses } from './uses.ts';

const MIN_STEPS = 21;
const MIN_CALLS = 8;
const SHARE_OF_CALLS = 1 / 4;

/** Tells by a value's id whether a large share of a long run's calls use it.  */
export function ambientTest(run: Run, uses: Uses): (id: number) => boolean {
  if (run.steps.length < MIN_STEPS) return () => false;
  const callCounts = new Int32Array(uses.table.size);
  const lastCalls = new Int32Array(uses.table.size);
  let calls = 0;
  for (const [index, step] of run.steps.entries()) {
    if (step.kind !== 'call') continue;
    calls++;
    for (const { id } of uses.inStep(index)) {
      if (lastCalls[id] !== calls) callCounts[id] = (callCounts[id] ?? 0) + 1;
      lastCalls[id] = calls;
    }
  }
  const enough = Math.max(MIN_CALLS, calls * SHARE_OF_CALLS);
  return (id) => (callCounts[id] ?? 0) >= enough;
}
