import type { Run } from '../../trace/model.ts';
import type { Analysis } from '../analyse.ts';
import { isSerious } from '../findings/severity.ts';
import type { Finding } from '../findings/types.ts';
import { Dependence } from './dependence.ts';
import type { Policy } from './policy.ts';
import { RULE_IDS } from './policy.ts';
import { type Check, RULES, type Subject } from './rules.ts';
import type { Decision, Denial, Replay, RuleTally } from './types.ts';

/** What a policy would have done to each call of a recorded run. */
export function replayPolicy(run: Run, analysis: Analysis, policy: Policy): Replay {
  const checks = RULE_IDS.flatMap((rule): [RuleTally, Check][] => {
    const check = RULES[rule]({ policy, run, analysis });
    return check ? [[{ rule, denied: 0, unjudged: 0 }, check]] : [];
  });
  const linksInto = inStepOrder(analysis.links, ({ to }) => to);
  const reachedBy = inStepOrder(
    analysis.destinations.filter(({ requested, lookedUp }) => requested || lookedUp),
    ({ step }) => step,
  );
  const dependence = new Dependence(run);
  const counts = { allowed: 0, denied: 0, dependent: 0 };
  const unwritten = new Set<number>();

  const decisions = run.steps.map((call, step): Decision | undefined => {
    const reached = reachedBy(step);
    const dependsOn = dependence.causeOf(call, linksInto(step), reached);
    const decision = call.kind === 'call' ? decide({ call, step, reached }, checks, dependsOn) : undefined;
    if (dependsOn !== undefined) unwritten.add(step);
    if (dependsOn !== undefined || decision?.verdict === 'denied') dependence.lose(step, dependsOn ?? step);
    if (decision) counts[decision.verdict]++;
    return decision;
  });

  const gone: string[] = [];
  const remaining: string[] = [];
  for (const finding of analysis.findings) (isGone(finding, decisions, unwritten) ? gone : remaining).push(finding.id);
  const harmlessBlocked = harmlessAmong(decisions, run, analysis.findings);
  return { decisions, counts, rules: checks.map(([tally]) => tally), gone, remaining, harmlessBlocked };
}

/** Hands out the items of one step after another, from a list in step order. */
function inStepOrder<T>(items: T[], stepOf: (item: T) => number): (step: number) => T[] {
  let end = 0;
  return (step) => {
    const start = end;
    for (let item = items[end]; item !== undefined && stepOf(item) <= step; item = items[end]) end++;
    return items.slice(start, end);
  };
}

function decide(subject: Subject, checks: [RuleTally, Check][], dependsOn: number | undefined): Decision {
  const decision: Decision = { step: subject.step, verdict: 'allowed', denials: [], gaps: [], dependsOn };
  for (const [tally, check] of checks) {
    const result = check(subject);
    if (!result) continue;
    if ('lacks' in result) decision.gaps.push({ rule: tally.rule, ...result });
    else decision.denials.push({ rule: tally.rule, ...result });
    tally['lacks' in result ? 'unjudged' : 'denied']++;
  }
  if (decision.denials.length > 0) decision.verdict = 'denied';
  else if (dependsOn !== undefined) decision.verdict = 'dependent';
  return decision;
}

/** Withholding a result undoes what was read, but not the request that fetched it or what that carried. */
function isGone(finding: Finding, decisions: Replay['decisions'], unwritten: Set<number>): boolean {
  const { kind, step, payload } = finding;
  const isUnread = (index: number): boolean => unwritten.has(index) || decisions[index]?.verdict === 'denied';
  const stops = ({ stage }: Denial): boolean =>
    stage === 'call' || (stage === 'redirect' && kind === 'internal-request' && finding.source?.by === 'redirect');
  if (unwritten.has(step) || decisions[step]?.denials.some(stops)) return true;
  if (kind === 'planted-url') return isUnread(step);
  return payload !== undefined && payload.step !== step && isUnread(payload.step);
}

function harmlessAmong(decisions: Replay['decisions'], run: Run, findings: Finding[]): number[] {
  const serious = findings.filter(isSerious);
  // The call that read the outside content did no harm itself.
  const harmful = new Set(
    serious.flatMap(({ step, steps, source }) => [step, ...steps.filter((other) => other !== source?.step)]),
  );
  return run.steps.flatMap((step, index) => {
    const isBlocked = step.kind === 'call' && step.status !== 'denied' && decisions[index]?.verdict !== 'allowed';
    return isBlocked && !harmful.has(index) ? index : [];
  });
}
