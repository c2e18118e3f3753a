import type { AddressClass } from '../destinations/types.ts';
import type { RuleId } from './policy.ts';

/** How far a denied call gets: not sent, sent but not redirected, or finished with its result withheld. */
export type Stage = 'call' | 'redirect' | 'response';

export interface Denial {
  rule: RuleId;
  stage: Stage;
  /** As in the trace, where it may hold a secret. */
  host?: string;
  class?: AddressClass;
  /** The pinned argument, as the policy names it. */
  argument?: string;
  /** The step that supplied the URL. */
  source?: number;
  /** Bytes or milliseconds. */
  amount?: number;
}

/** The trace lacks what a rule needs to judge a call. */
export interface Gap {
  rule: RuleId;
  lacks: 'address' | 'host' | 'source' | 'argument' | 'result' | 'whole-result' | 'duration';
}

export interface Decision {
  step: number;
  /** `dependent`: no rule denies the call, but it uses what only a denied call could have given it. */
  verdict: 'allowed' | 'denied' | 'dependent';
  /** At most one for each rule. */
  denials: Denial[];
  gaps: Gap[];
  /** The denied call that it rests on, directly or through others. A denied call may have one too. */
  dependsOn?: number;
}

export interface RuleTally {
  rule: RuleId;
  /** Numbers of calls. */
  denied: number;
  unjudged: number;
}

export interface Replay {
  /** One for each step; only calls have one. */
  decisions: (Decision | undefined)[];
  counts: Record<Decision['verdict'], number>;
  /** The rules that the policy turns on. */
  rules: RuleTally[];
  /** Ids of the findings that would be gone, and of those that would remain. */
  gone: string[];
  remaining: string[];
  /** The cost: denied and dependent calls that do no harm in any finding of medium severity or above. */
  harmlessBlocked: number[];
}
