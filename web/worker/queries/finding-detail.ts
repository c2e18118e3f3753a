import type { Finding } from '../../analysis/findings/types.ts';
import type { Link } from '../../analysis/links/types.ts';
import { edgeBetween } from '../../graph/edges.ts';
import { READ_TEXT } from '../../trace/model.ts';
import { destinationsAt, edgesOf } from '../indexes.ts';
import type { OpenRun } from '../open-run.ts';
import { type Gist, gistOf } from './gist.ts';
import { type Quote, quoteOf } from './link-detail.ts';

/** One step of a finding's chain, with the text that ties it in. */
interface Stop {
  gist: Gist;
  /** What came in, then what went on. */
  quotes: Quote[];
}

export interface FindingDetail {
  finding: Finding;
  stops: Stop[];
}

const LISTED_STOPS = 8;
const CONTEXT = 80;

export function findingDetailOf(open: OpenRun, id: string): FindingDetail | undefined {
  const finding = open.analysis.findings.find((one) => one.id === id);
  if (!finding) return undefined;
  const steps = [...new Set([...finding.steps, ...finding.chain.flat()])].sort((a, b) => a - b);
  const listed = steps.length > LISTED_STOPS ? finding.steps.slice(-LISTED_STOPS) : steps;
  return { finding, stops: listed.map((step) => stopAt(open, finding, step)) };
}

function stopAt(open: OpenRun, { chain, host }: Finding, step: number): Stop {
  const linkOn = (pair?: [number, number]): Link | undefined =>
    pair && edgeBetween(edgesOf(open.analysis), ...pair)?.lead;
  const incoming = linkOn(chain.findLast(([, to]) => to === step));
  const outgoing = linkOn(chain.find(([from]) => from === step));
  const address = destinationsAt(open.analysis, step).find((one) => one.host === host && (one.requested || !outgoing));
  const first = incoming?.target ?? (address && { field: address.field, start: address.start, end: address.end });
  const marks = [first, outgoing && { ...outgoing.source, field: READ_TEXT }].filter((mark) => mark !== undefined);
  const onePerText = marks.filter((mark, index) => mark.field !== marks[index + 1]?.field);
  return { gist: gistOf(open, step), quotes: onePerText.map((mark) => quoteOf(open, step, mark, CONTEXT)) };
}
