import type { Run } from '../trace/model.ts';
import { findDestinations } from './destinations/find.ts';
import type { Destination } from './destinations/types.ts';
import type { Finding } from './findings/types.ts';
import { findCutOffs } from './links/cut-off.ts';
import { traceFlow } from './links/flow.ts';
import { withPossibleLinks } from './links/possible.ts';
import type { CutOff, Link } from './links/types.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export interface Analysis {
  /** Ordered by `to`. */
  links: Link[];
  /** By step, then in text order. */
  destinations: Destination[];
  /** One for each step. */
  cutOffs: (CutOff | undefined)[];
  /** For each step, whether what the model read there is outside content. */
  outside: boolean[];
  /** Worst first. */
  findings: Finding[];
}

export function createAnalyser(run: Run): (settings: Settings) => Analysis {
  const cutOffs = findCutOffs(run);
  return (settings) => {
    const destinations = findDestinations(run, settings);
    const outside = run.steps.map((step) => step.kind === 'call');
    const links = withPossibleLinks(run, traceFlow(run, destinations), { cutOffs, destinations, outside });
    return { links, destinations, cutOffs, outside, findings: [] };
  };
}

export const analyse = (run: Run, settings: Settings = DEFAULT_SETTINGS): Analysis => createAnalyser(run)(settings);
