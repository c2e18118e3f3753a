import type { Analysis } from '../../analysis/analyse.ts';
import { type Headline, headlineOf } from '../../analysis/findings/headline.ts';
import { type Finding, type FindingGroup, type Severity, severityRank } from '../../analysis/findings/types.ts';
import { perObject } from '../../common/remember.ts';
import { drawsEveryLink } from '../../graph/drawing.ts';
import type { Selection } from '../../graph/selection.ts';
import type { Run } from '../../trace/model.ts';
import { labelOf, STEP_KINDS } from '../../wording/wording.ts';
import { edgesOf, groupsOf, severitiesOf } from '../indexes.ts';
import type { OpenRun } from '../open-run.ts';
import { runNameOf, shownLine } from '../text/shown.ts';
import { isGone } from './policy.ts';

/** What the page keeps of the run on show. It stays small, however long the run. */
export interface Overview {
  id: string;
  name: string;
  fileName: string;
  format: string;
  /** Each step's place in `STEP_KINDS`, and its number. */
  labels: { kinds: Uint8Array; numbers: Float64Array };
  calls: number;
  links: number;
  hasAmbientLinks: boolean;
  drawsEveryLink: boolean;
  /** As `labels.kinds`, but with the steps that a replay has yet to reach. */
  stepKinds: Uint8Array;
  headline: Headline;
  findings: number;
  groups: GroupSummary[];
  groupCount: number;
  strip: StripCell[];
  /** What the run opens on. */
  opening?: Selection;
}

export interface GroupSummary {
  kind: FindingGroup['kind'];
  count: number;
  /** The first of them. */
  findings: ListedFinding[];
}

interface ListedFinding extends Finding {
  /** The policy under replay would have prevented it. */
  isGone: boolean;
}

/** An equal share of the run's steps. */
export interface StripCell {
  step: number;
  severity?: Severity;
  isOutside: boolean;
}

const STRIP_CELLS = 160;
const LISTED_GROUPS = 100;
const LISTED_IN_GROUP = 50;

export function overviewOf(open: OpenRun): Overview {
  const { id, run, analysis } = open;
  const groups = groupsOf(analysis);
  const standing = undismissed(open);
  const headline = headlineOf(run, standing);
  return {
    id,
    name: runNameOf(open),
    fileName: shownLine(open, open.fileName),
    format: run.format,
    labels: labelsOf(run),
    calls: countCalls(open),
    links: analysis.links.length,
    hasAmbientLinks: analysis.links.some((link) => link.ambient),
    drawsEveryLink: drawsEveryLink(edgesOf(analysis)),
    stepKinds: labelsOf(open.wholeRun).kinds,
    headline,
    findings: analysis.findings.length,
    groups: groups.slice(0, LISTED_GROUPS).map(({ kind, findings }) => ({
      kind,
      count: findings.length,
      findings: findings.slice(0, LISTED_IN_GROUP).map((finding) => ({ ...finding, isGone: isGone(open, finding) })),
    })),
    groupCount: groups.length,
    strip: stripOf(open),
    opening: openingOf(headline, standing.findings),
  };
}

/** The analysis without the findings that the user dismissed. */
export function undismissed({ analysis, lens: { dismissed = [] } }: OpenRun): Analysis {
  return dismissed.length === 0
    ? analysis
    : { ...analysis, findings: analysis.findings.filter(({ id }) => !dismissed.includes(id)) };
}

export const countCalls = ({ run }: OpenRun): number =>
  run.steps.reduce((calls, { kind }) => calls + Number(kind === 'call'), 0);

export const labelsOf = perObject(({ steps }: Run): Overview['labels'] => {
  const labels = { kinds: new Uint8Array(steps.length), numbers: new Float64Array(steps.length) };
  steps.forEach((step, index) => {
    labels.kinds[index] = STEP_KINDS.indexOf(labelOf(step).kind);
    labels.numbers[index] = step.number;
  });
  return labels;
});

function stripOf({ analysis }: OpenRun): StripCell[] {
  const { outside } = analysis;
  const severities = severitiesOf(analysis);
  const count = Math.min(STRIP_CELLS, outside.length);
  const cells: StripCell[] = [];
  for (let step = 0; step < outside.length; step++) {
    const place = Math.floor((step * count) / outside.length);
    const cell = cells[place] ?? { step, isOutside: false };
    cells[place] = cell;
    cell.isOutside ||= outside[step] ?? false;
    const severity = severities[step];
    if (severityRank(severity) > severityRank(cell.severity)) Object.assign(cell, { severity, step });
  }
  return cells;
}

function openingOf({ lead }: Headline, [worst]: Finding[]): Selection | undefined {
  if (lead.kind === 'possible') return { kind: 'link', from: lead.from, to: lead.to };
  const finding = lead.kind === 'finding' ? lead.finding : worst;
  return finding && { kind: 'finding', id: finding.id };
}
