import { sightingsOf } from '../../analysis/links/sightings.ts';
import type { CutOff, Link, Sighting } from '../../analysis/links/types.ts';
import { byTelling, edgeBetween } from '../../graph/edges.ts';
import { isSelected, type LinkSelection, selectionOf } from '../../graph/selection.ts';
import { textOf, writtenFields } from '../../trace/fields.ts';
import { type FieldRange, READ_TEXT } from '../../trace/model.ts';
import { edgesOf } from '../indexes.ts';
import { type OpenRun, stepAt } from '../open-run.ts';
import { jsonPathAt } from '../text/json-lines.ts';
import { marksIn } from '../text/marks.ts';
import { type Passage, passageOf } from '../text/passage.ts';
import { shownLine } from '../text/shown.ts';
import { type TreeLine, treeOf } from '../text/tree.ts';
import { type Gist, gistOf } from './gist.ts';

/** One place where a value stands, with some text around it. */
export interface Quote {
  gist: Gist;
  mark: FieldRange;
  path: string;
  passage: Passage;
  tree?: TreeLine[];
}

export interface ValueSummary extends Pick<Link, 'role' | 'match' | 'value' | 'ambient' | 'reason'> {
  selection: LinkSelection;
}

export interface LinkDetail {
  link: ValueSummary;
  source: Quote;
  target: Quote;
  cutOff?: CutOff;
  /** All that went between the two steps, this value included. */
  values: ValueSummary[];
}

const CONTEXT = 140;
const QUOTE_LENGTH = 1200;
const LISTED = 50;

export function quoteOf(open: OpenRun, index: number, mark: FieldRange, context = CONTEXT): Quote {
  const step = stepAt(open, index);
  const text = textOf(step, mark.field);
  const start = Math.max(0, mark.start - context);
  const range = { start, end: Math.min(text.length, mark.end + context, start + QUOTE_LENGTH) };
  const marks = [{ ...mark, focus: true }, ...marksIn(open, index, mark.field).filter(({ address }) => address)];
  const path = mark.field === READ_TEXT ? jsonPathAt(text, mark.start) : writtenFields(step)[mark.field]?.path;
  return {
    gist: gistOf(open, index),
    mark,
    path: shownLine(open, path ?? ''),
    passage: passageOf(open, text, range, marks),
    tree: treeOf(open, text, range, marks),
  };
}

function linksOf({ analysis }: OpenRun, { from, to }: LinkSelection): Link[] {
  return edgeBetween(edgesOf(analysis), from, to)?.links.toSorted(byTelling) ?? [];
}

export function linkDetailOf(open: OpenRun, selection: LinkSelection): LinkDetail | undefined {
  const links = linksOf(open, selection);
  const link = links.find((one) => isSelected(one, selection));
  if (!link) return undefined;
  const summary = (one: Link): ValueSummary => {
    const { role, match, ambient, reason } = one;
    return { role, match, ambient, reason, value: shownLine(open, one.value), selection: selectionOf(one) };
  };
  const firstUses = new Map(links.toReversed().map((one) => [one.value, one]));
  return {
    link: summary(link),
    source: quoteOf(open, link.from, { ...link.source, field: READ_TEXT }),
    target: quoteOf(open, link.to, link.target),
    cutOff: open.analysis.cutOffs[link.from],
    values: [...firstUses.values()].sort(byTelling).slice(0, LISTED).map(summary),
  };
}

/** Asked for apart from the rest, since it reads the whole run. */
export function furtherSightingsOf(open: OpenRun, selection: LinkSelection, limit: number): Sighting[] {
  const link = linksOf(open, selection).find((one) => isSelected(one, selection));
  return link ? sightingsOf(open.run, link, limit) : [];
}
