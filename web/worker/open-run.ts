import type { Analysis } from '../analysis/analyse.ts';
import type { Policy } from '../analysis/policy/policy.ts';
import type { Secrets } from '../analysis/secrets/secrets.ts';
import type { Settings } from '../analysis/settings.ts';
import { isSealed, type ViewDocument } from '../share/document.ts';
import type { Run, Step } from '../trace/model.ts';
import type { Moment } from './replay.ts';

/** How the user looks at a run. */
export interface Lens {
  settings: Settings;
  policy?: Policy;
  secretsShown: boolean;
  /** How far a replay has come. */
  moment?: Moment;
  /** The ids of findings that the user dismissed. */
  dismissed?: string[];
}

/** A run under one lens. It never changes, so whatever is derived from it can be kept for as long as it lives. */
export interface OpenRun {
  id: string;
  fileName: string;
  /** Both as far as the lens's moment. */
  run: Run;
  analysis: Analysis;
  wholeRun: Run;
  /** The view that the run came in. */
  document?: ViewDocument;
  secrets: Secrets;
  lens: Lens;
}

export function stepAt({ run }: OpenRun, index: number): Step {
  const step = run.steps[index];
  if (!step) throw new RangeError(`The run has no step at index ${index}`);
  return step;
}

/** The view that a run came in, if its text was cut. Its stored results then stand, since new ones could be wrong. */
export const sealedViewOf = ({ document }: OpenRun): ViewDocument | undefined =>
  isSealed(document?.omitted) ? document : undefined;
