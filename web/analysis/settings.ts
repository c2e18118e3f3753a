import type { LookUp, Network } from './destinations/types.ts';
import type { TrustSwitches } from './findings/types.ts';

/** All that the user can change about the analysis of a run. */
export interface Settings {
  trust: TrustSwitches;
  network: Network;
  lookUps: LookUp[];
}

export const DEFAULT_SETTINGS: Settings = {
  trust: { untrustedPrompts: false, tools: [], steps: [] },
  network: { hosts: '', suffixes: [], ranges: [] },
  lookUps: [],
};
