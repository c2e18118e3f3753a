import type { Finding } from '../../analysis/findings/types.ts';
import { type DecisionLog, decisionLog } from '../../analysis/policy/log.ts';
import { checksAnything } from '../../analysis/policy/presets.ts';
import { replayPolicy } from '../../analysis/policy/replay.ts';
import { type Suggestion, suggestScope } from '../../analysis/policy/suggest.ts';
import type { Decision, Replay } from '../../analysis/policy/types.ts';
import { perObject } from '../../common/remember.ts';
import { type OpenRun, sealedViewOf } from '../open-run.ts';
import { shownLine } from '../text/shown.ts';
import { type Gist, gistOf } from './gist.ts';

export interface ReplaySummary {
  replay: Omit<Replay, 'decisions'>;
  /** The first of each. */
  gone: Finding[];
  remaining: Finding[];
  harmlessBlocked: Gist[];
}

const LISTED = 8;

const replayOf = perObject((open: OpenRun): Replay | undefined => {
  const { run, analysis, lens } = open;
  const sealed = sealedViewOf(open);
  if (sealed) return lens.moment ? undefined : sealed.replay;
  return lens.policy && checksAnything(lens.policy) ? replayPolicy(run, analysis, lens.policy) : undefined;
});
const goneOf = perObject((open: OpenRun) => new Set(replayOf(open)?.gone));

/** Whether the policy under replay would have prevented a finding. */
export const isGone = (open: OpenRun, { id }: Finding): boolean => goneOf(open).has(id);

export function decisionAt(open: OpenRun, step: number): Decision | undefined {
  const decision = replayOf(open)?.decisions[step];
  const denials = decision?.denials.map((denial) => ({ ...denial, host: denial.host && shownLine(open, denial.host) }));
  return decision && denials && { ...decision, denials };
}

export function replaySummaryOf(open: OpenRun): ReplaySummary | undefined {
  const whole = replayOf(open);
  if (!whole) return undefined;
  const { decisions: _, ...replay } = whole;
  const { findings } = open.analysis;
  return {
    replay,
    gone: findings.filter((finding) => isGone(open, finding)).slice(0, LISTED),
    remaining: findings.filter((finding) => !isGone(open, finding)).slice(0, LISTED),
    harmlessBlocked: replay.harmlessBlocked.slice(0, LISTED).map((step) => gistOf(open, step)),
  };
}

export function decisionLogOf(open: OpenRun): DecisionLog | undefined {
  const replay = replayOf(open);
  return replay && decisionLog(open.run, open.analysis, replay);
}

/** What the run itself suggests for a policy: its scope, and the tools that it used. */
export function suggestionOf({ run, analysis }: OpenRun): Suggestion & { tools: string[] } {
  const tools = new Set(run.steps.flatMap((step) => (step.kind === 'call' ? step.tool : [])));
  return { ...suggestScope(run, analysis), tools: [...tools] };
}
