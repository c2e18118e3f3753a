import type { Run } from '../../trace/model.ts';
import type { Uses } from './uses.ts';

const MIN_STEPS = 21;
const MIN_CALLS = 8;
const SHARE_OF_CALLS = 1 / 4;

/** Tells by a value's id whether a large share of a long run's calls use it.  */
export function ambientTest(run: Run, uses: Uses): (id: number) => boolean {
  if (run.steps.length < MIN_STEPS) return () => false;
  const callCounts = uses.stepCounts((step) => run.steps[step]?.kind === 'call');
  const calls = run.steps.filter((step) => step.kind === 'call').length;
  const enough = Math.max(MIN_CALLS, calls * SHARE_OF_CALLS);
  return (id) => (callCounts[id] ?? 0) >= enough;
}
