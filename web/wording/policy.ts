import type { TFunction } from 'i18next';
import { MAX_POLICY_BYTES, type PolicyProblem } from '../analysis/policy/parse.ts';
import type { RuleId } from '../analysis/policy/policy.ts';
import type { PresetId } from '../analysis/policy/presets.ts';
import type { Decision, Denial, Gap, Replay } from '../analysis/policy/types.ts';
import { TOOL_KINDS } from '../analysis/tools.ts';
import { wordReadError } from './reading.ts';
import type { Wording } from './wording.ts';

interface Label {
  name: string;
  summary: string;
}

export const wordPreset = (id: PresetId, t: TFunction): Label => ({
  name: t(`policy.preset.${id}.name`),
  summary: t(`policy.preset.${id}.summary`),
});

export const wordRule = (rule: RuleId, t: TFunction): Label => ({
  name: t(`policy.rule.${rule}.name`),
  summary: t(`policy.rule.${rule}.summary`),
});

export const wordVerdict = (verdict: Decision['verdict'], t: TFunction): string => t(`policy.verdict.${verdict}`);

/** It may name a host from the trace, so mask it like any trace text. */
export function wordDenial({ rule, stage, host, argument, source, amount }: Denial, { t, stepName }: Wording): string {
  const key = stage === 'redirect' && (rule === 'hosts' || rule === 'internal') ? (`${rule}_redirect` as const) : rule;
  return t(`policy.denial.${key}`, { replace: { host, argument, amount, source: stepName(source ?? -1) } });
}

const wordGap = ({ lacks }: Gap, t: TFunction): string => t(`policy.gap.${lacks}`);

/** Why a call got its verdict, a sentence for each reason. What a denied call leaves unjudged no longer matters. */
export function wordDecision({ denials, gaps, dependsOn }: Decision, wording: Wording): string[] {
  const { t, stepName } = wording;
  return [
    ...denials.map((denial) => wordDenial(denial, wording)),
    ...(dependsOn === undefined ? [] : [t('policy.dependsOn', { cause: stepName(dependsOn) })]),
    ...(denials.length > 0 ? [] : gaps.map((gap) => wordGap(gap, t))),
  ];
}

/** The outcome of a replay, in a few sentences. */
export function wordReplay(replay: Omit<Replay, 'decisions'>, t: TFunction): string[] {
  const { counts, gone, remaining, harmlessBlocked, rules } = replay;
  const tallies = [
    ['denied', counts.denied],
    ['dependent', counts.dependent],
    ['gone', gone.length],
    ['remaining', remaining.length],
    ['harmless', harmlessBlocked.length],
  ] as const;
  return [
    ...(counts.denied === 0 ? [t('policy.summary.nothingDenied')] : []),
    ...tallies.filter(([, count]) => count > 0).map(([key, count]) => t(`policy.summary.${key}`, { count })),
    ...rules
      .filter(({ unjudged }) => unjudged > 0)
      .map(({ rule, unjudged }) => t('policy.summary.unjudged', { rule: wordRule(rule, t).name, count: unjudged })),
  ];
}

export function wordPolicyProblem(problem: PolicyProblem, t: TFunction): string {
  switch (problem.code) {
    case 'unreadable':
      return wordReadError(problem.error, t);
    case 'wrong-value':
      return t(`policy.expected.${problem.expected}`, { path: problem.path, kinds: TOOL_KINDS });
    case 'unknown-key':
      return t('policy.problem.unknown-key', { path: problem.path, known: problem.known });
    default:
      return t(`policy.problem.${problem.code}`, { replace: { megabytes: MAX_POLICY_BYTES / 1e6, ...problem } });
  }
}
