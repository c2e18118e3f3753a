import type { AddressClass, Reason } from '../destinations/types.ts';

/** From least to most severe. */
export const SEVERITIES = ['info', 'low', 'medium', 'high', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const severityRank = (severity: Severity | undefined): number => (severity ? SEVERITIES.indexOf(severity) : -1);

type FindingKind = 'internal-request' | 'leak' | 'planted-url' | 'steered-request';
export type Outcome = 'answered' | 'failed' | 'denied' | 'unknown';

/** What kind of outside content a step read. `marked` is outside only by the user's switch. */
export type Topic = 'pull-request' | 'issue' | 'mail' | 'diff' | 'page' | 'search' | 'download' | 'tool' | 'marked';

/** Where an address or a recipient came from. */
export interface Source {
  /** `unexplained` and `none` both have no recorded source; before the first, outside content had been read. */
  kind: 'outside' | 'observation' | 'prompt' | 'unexplained' | 'none';
  step?: number;
  /**
   * How that step gave it, if not as a whole: only its host or path, perhaps in a part that was cut off, as the address
   * that then redirected, or in the answer to a request that outside content had chosen.
   */
  by?: 'host' | 'path' | 'possible' | 'redirect' | 'answer';
  topic?: Topic;
  /** It stood in the `body` field of a pull request, issue or mail. */
  inBody?: boolean;
}

export type Channel = 'request' | 'comment' | 'mail' | 'message' | 'upload' | 'page' | 'search' | 'reply';

/** How data left the run. */
export interface Exit {
  channel: Channel;
  host?: string;
  /** How the data got there: written out by the agent, passed along in the shell, or perhaps within one script. */
  route: 'written' | 'shell' | 'script';
  /** The outside content that chose the recipient. */
  chosenBy?: number;
}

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
  /** The step that it is about: the request, the exit of a leak, or the content that holds a planted URL. */
  step: number;
  host?: string;
  class?: AddressClass;
  /** Why the host has that class. */
  reason?: Reason;
  /** The name was seen with both a public and an internal address. */
  rebinding?: boolean;
  source?: Source;
  /** The answer to the request is cut off. */
  cutOff?: boolean;
  /** For a leak: what left, and the step that had obtained it. */
  payload?: { kind: 'secret' | 'data' | 'credential-file'; step: number };
  exit?: Exit;
}

/** A step that shows the answer to an earlier internal request, out of a file, a variable or the browser's page. */
export interface Relay {
  step: number;
  request: number;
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
