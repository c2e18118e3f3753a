import type { Analysis } from '../analysis/analyse.ts';
import type { Policy } from '../analysis/policy/policy.ts';
import type { Secrets } from '../analysis/secrets/secrets.ts';
import type { Settings } from '../analysis/settings.ts';
import type { Run, Step } from '../trace/model.ts';

/** How the user looks at a run. */
export interface Lens {
  settings: Settings;
  policy?: Policy;
  secretsShown: boolean;
}

/** A run under one lens. It never changes, so whatever is derived from it can be kept for as long as it lives. */
export interface OpenRun {
  id: string;
  fileName: string;
  run: Run;
  analysis: Analysis;
  secrets: Secrets;
  lens: Lens;
}

export function stepAt({ run }: OpenRun, index: number): Step {
  const step = run.steps[index];
  if (!step) throw new RangeError(`The run has no step at index ${index}`);
  return step;
}
