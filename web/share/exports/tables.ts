import type { TFunction } from 'i18next';
import type { Step } from '../../trace/model.ts';
import { wordBasis, wordClass, wordDestination } from '../../wording/addresses.ts';
import { wordSummary } from '../../wording/finding-summary.ts';
import { wordSeverity, wordTitle } from '../../wording/findings.ts';
import { wordingOfRun } from '../../wording/wording.ts';
import type { AnalysedView } from '../document.ts';
import { csvOf } from './inert.ts';

function cellsOf(step: Step): string[] {
  if (step.kind !== 'call') return ['', step.text, '', ''];
  return [step.tool, JSON.stringify(step.args), step.observation ?? '', step.status];
}

export function stepsCsv({ run, analysis }: AnalysedView, t: TFunction): string {
  const { stepTitle } = wordingOfRun(run, t);
  const [yes, no] = [t('share.columns.yes'), t('share.columns.no')];
  const columns = ['step', 'agent', 'tool', 'written', 'result', 'status', 'outside'] as const;
  return csvOf([
    columns.map((column) => t(`share.columns.${column}`)),
    ...run.steps.map((step, index) => [
      stepTitle(index),
      step.agent ?? '',
      ...cellsOf(step),
      analysis.outside[index] ? yes : no,
    ]),
  ]);
}

export function addressesCsv({ run, analysis }: AnalysedView, t: TFunction): string {
  const { stepTitle } = wordingOfRun(run, t);
  const columns = ['step', 'class', 'address', 'host', 'use', 'basis', 'reason'] as const;
  return csvOf([
    columns.map((column) => t(`share.columns.${column}`)),
    ...analysis.destinations.map((one) => [
      stepTitle(one.step),
      wordClass(one.class, t),
      one.address,
      one.host,
      t(one.requested ? 'ui.addresses.requested' : 'ui.addresses.mentioned'),
      wordBasis(one.basis, t),
      wordDestination(one, t),
    ]),
  ]);
}

export function findingsCsv({ run, analysis, work }: AnalysedView, t: TFunction): string {
  const wording = wordingOfRun(run, t);
  const verdicts = new Map(work.verdicts.map((verdict) => [verdict.finding, verdict]));
  const columns = ['severity', 'title', 'summary', 'steps', 'host', 'verdict', 'reason'] as const;
  return csvOf([
    columns.map((column) => t(`share.columns.${column}`)),
    ...analysis.findings.map((finding) => {
      const verdict = verdicts.get(finding.id);
      return [
        wordSeverity(finding.severity, t),
        wordTitle(finding, t),
        wordSummary(finding, wording),
        finding.steps.map(wording.stepTitle).join(' → '),
        finding.host ?? '',
        verdict ? t(`notes.verdict.own.${verdict.status}`) : '',
        verdict?.reason ?? '',
      ];
    }),
  ]);
}
