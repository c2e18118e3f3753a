import type { Finding } from '../../analysis/findings/types.ts';
import { edgeBetween } from '../../graph/edges.ts';
import { type LinkSelection, selectionOf } from '../../graph/selection.ts';
import { READ_TEXT } from '../../trace/model.ts';
import { destinationsAt, edgesOf } from '../indexes.ts';
import type { OpenRun } from '../open-run.ts';
import { type Gist, gistOf } from './gist.ts';
import { type Quote, quoteOf } from './link-detail.ts';

/** One step of a finding's chain, with the text that ties it in. */
export interface Stop {
  gist: Gist;
  quote?: Quote;
  link?: LinkSelection;
}

export interface FindingDetail {
  finding: Finding;
  stops: Stop[];
}

const LISTED_STOPS = 8;

export function findingDetailOf(open: OpenRun, id: string): FindingDetail | undefined {
  const finding = open.analysis.findings.find((one) => one.id === id);
  if (!finding) return undefined;
  const steps = [...new Set([...finding.steps, ...finding.chain.flat()])].sort((a, b) => a - b);
  const listed = steps.length > LISTED_STOPS ? finding.steps.slice(-LISTED_STOPS) : steps;
  return { finding, stops: listed.map((step) => stopAt(open, finding, step)) };
}

function stopAt(open: OpenRun, { chain, host }: Finding, step: number): Stop {
  const gist = gistOf(open, step);
  const pair = chain.findLast(([, to]) => to === step) ?? chain.find(([from]) => from === step);
  const link = pair && edgeBetween(edgesOf(open.analysis), ...pair)?.lead;
  if (link) {
    const mark = link.to === step ? link.target : { ...link.source, field: READ_TEXT };
    return { gist, quote: quoteOf(open, step, mark), link: selectionOf(link) };
  }
  const address = destinationsAt(open.analysis, step).find((one) => one.host === host);
  return {
    gist,
    quote: address && quoteOf(open, step, { field: address.field, start: address.start, end: address.end }),
  };
}
