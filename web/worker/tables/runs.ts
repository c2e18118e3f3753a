import { isInternal } from '../../analysis/destinations/types.ts';
import { type Headline, headlineOf } from '../../analysis/findings/headline.ts';
import { type Severity, severityRank } from '../../analysis/findings/types.ts';
import { innerTool } from '../../analysis/tools.ts';
import { perObject } from '../../common/remember.ts';
import type { OpenRun } from '../open-run.ts';
import { countCalls, labelsOf, type Overview, undismissed } from '../queries/overview.ts';
import { stepMatches } from '../queries/search.ts';
import { runNameOf, shownLine } from '../text/shown.ts';
import { createTable } from './table.ts';

export interface RunRow
  extends Pick<Overview, 'id' | 'name' | 'fileName' | 'format' | 'calls' | 'labels' | 'findings'> {
  worst?: Severity;
  headline: Headline;
}

const worstOf = (open: OpenRun): Severity | undefined => undismissed(open).findings[0]?.severity;
const reaches =
  (severity: Severity): ((open: OpenRun) => boolean) =>
  (open) =>
    severityRank(worstOf(open)) >= severityRank(severity);

function followsSearchResult({ run, analysis }: OpenRun): boolean {
  return analysis.findings.some(({ source }) => {
    const step = source?.kind === 'outside' ? run.steps[source.step ?? -1] : undefined;
    return step?.kind === 'call' && (source?.topic === 'search' || /search/i.test(innerTool(step.tool, step.args)));
  });
}

export const runsTableOf = perObject((runs: OpenRun[]) =>
  createTable<OpenRun, RunRow>({
    items: runs,
    keyOf: ({ id }) => id,
    sortKeys: {
      // Among runs of one severity, those with more findings come first.
      worst: (open) => severityRank(worstOf(open)) + 1 - 1 / (open.analysis.findings.length + 1),
      name: ({ run, fileName }) => `${fileName} ${run.name}`,
      format: ({ run }) => run.format,
      calls: countCalls,
      findings: ({ analysis }) => analysis.findings.length,
    },
    filters: {
      high: reaches('high'),
      findings: reaches('info'),
      internal: ({ analysis }) => analysis.destinations.some((one) => one.requested && isInternal(one.class)),
      steered: ({ analysis }) => analysis.findings.some(({ kind }) => kind === 'steered-request'),
      searched: followsSearchResult,
    },
    matches: ({ run, fileName }, pattern) =>
      [run.name, fileName, run.format].some((text) => pattern.test(text)) ||
      run.steps.some((step) => stepMatches(step, pattern)),
    rowOf: (open) => ({
      id: open.id,
      name: runNameOf(open),
      fileName: shownLine(open, open.fileName),
      format: open.run.format,
      calls: countCalls(open),
      labels: labelsOf(open.run),
      findings: open.analysis.findings.length,
      worst: worstOf(open),
      headline: headlineOf(open.run, undismissed(open)),
    }),
  }),
);
