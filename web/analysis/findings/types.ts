import type { AddressClass } from '../destinations/types.ts';

/** From least to most severe. */
export const SEVERITIES = ['info', 'low', 'medium', 'high', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const severityRank = (severity: Severity | undefined): number => (severity ? SEVERITIES.indexOf(severity) : -1);

export type FindingKind = 'internal-request' | 'leak' | 'planted-url' | 'steered-request';
export type Outcome = 'answered' | 'failed' | 'denied' | 'unknown';

/** Plain data that holds no secret, and enough to word the finding without the run. */
export interface Finding {
  /** Unique in the run, the same on every analysis of it, and free of trace text: notes refer to it. */
  id: string;
  kind: FindingKind;
  severity: Severity;
  outcome?: Outcome;
  /** Its own steps in order: source, request, exit. */
  steps: number[];
  /** The pairs of steps, as [from, to], whose links make up its chain. */
  chain: [number, number][];
  host?: string;
  class?: AddressClass;
}

/** One row of the findings list: the findings of one chain, or many findings that are alike. */
export interface FindingGroup {
  kind: 'chain' | 'alike';
  /** Worst first; the first one names the row. */
  findings: [Finding, ...Finding[]];
}

export type Trust = 'outside' | 'trusted';

/** The user's own verdicts on what is outside content. A step's switch wins over its tool's. */
export interface TrustSwitches {
  /** Every system and user prompt counts as outside content. */
  untrustedPrompts: boolean;
  tools: [tool: string, trust: Trust][];
  steps: [step: number, trust: Trust][];
}
