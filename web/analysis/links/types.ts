import type { FieldRange, Range } from '../../trace/model.ts';

export type LinkRole = 'origin' | 'repeat' | 'possible';
export type LinkMatch = 'exact' | 'part' | 'encoded' | 'passage';

/** Why an observation is taken to be incomplete. */
export type CutOff = 'unfinished-json' | 'marker' | 'same-length';

export interface Link {
  from: number;
  to: number;
  role: LinkRole;
  match: LinkMatch;
  value: string;
  /** Where the value stands in `readText` of `from`. For `possible`, the shared part, or else the empty range at the cut. */
  source: Range;
  /** Where the value stands in what the agent wrote in `to`. */
  target: FieldRange;
  /** Used by a large share of a long run's calls, as a working directory is. */
  ambient: boolean;
  /** Why a `possible` link is suspected. */
  reason?: 'shares-part' | 'outside-just-before';
}

/** A further place where a link's value stands. */
export interface Sighting extends FieldRange {
  step: number;
}

/** Where the text of one argument came from. `plain` is too common to trace. */
export type Provenance = 'prompt' | 'observation' | 'agent' | 'not-recorded' | 'plain';
