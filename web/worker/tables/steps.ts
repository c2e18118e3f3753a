import { ADDRESS_CLASSES, isInternal } from '../../analysis/destinations/types.ts';
import { severityRank } from '../../analysis/findings/types.ts';
import { perObject } from '../../common/remember.ts';
import type { CallStep } from '../../trace/model.ts';
import { destinationsAt, edgesOf, leadDestination, severitiesOf } from '../indexes.ts';
import { type OpenRun, stepAt } from '../open-run.ts';
import { type Gist, gistOf, mainText } from '../queries/gist.ts';
import { stepMatches } from '../queries/search.ts';
import { createTable } from './table.ts';

export interface StepRow extends Gist {
  /** How many earlier steps it is linked to. */
  sources: number;
}

const SORTED_LENGTH = 64;

export const stepsTableOf = perObject((open: OpenRun) => {
  const { analysis, run } = open;
  const { starts } = edgesOf(analysis);
  const sources = (index: number): number => (starts[index + 1] ?? 0) - (starts[index] ?? 0);
  const callAt = (index: number): CallStep | undefined => {
    const step = stepAt(open, index);
    return step.kind === 'call' ? step : undefined;
  };
  return createTable<number, StepRow>({
    items: run.steps.map((_, index) => index),
    keyOf: (index) => index,
    sortKeys: {
      step: (index) => index,
      text: (index) => mainText(stepAt(open, index)).slice(0, SORTED_LENGTH),
      address: (index) => -ADDRESS_CLASSES.indexOf(leadDestination(analysis, index)?.class ?? 'public'),
      sources,
      severity: (index) => severityRank(severitiesOf(analysis)[index]),
    },
    filters: {
      calls: (index) => callAt(index) !== undefined,
      outside: (index) => analysis.outside[index] ?? false,
      internal: (index) => destinationsAt(analysis, index).some((one) => isInternal(one.class)),
      failed: (index) => (callAt(index)?.status ?? 'ok') !== 'ok',
      findings: (index) => severitiesOf(analysis)[index] !== undefined,
    },
    matches: (index, pattern) => stepMatches(stepAt(open, index), pattern),
    rowOf: (index) => ({ ...gistOf(open, index), sources: sources(index) }),
  });
});
