import { MASK } from '../../analysis/secrets/secrets.ts';
import { overlap } from '../../analysis/text/ranges.ts';
import type { Range } from '../../trace/model.ts';
import { makeVisible } from '../../wording/visible.ts';
import type { OpenRun } from '../open-run.ts';
import type { Mark } from './marks.ts';
import { SECRET_REACH } from './shown.ts';

/** A piece of text that has the same marks throughout. Its range is in the recorded text. */
export interface Segment extends Mark {
  text: string;
  /** As in the trace, unless it is masked. A note's span is mapped back through it. */
  recorded?: string;
  /** The last piece of its link's value. */
  endsLink?: boolean;
}

/** Part of a text, ready to show. */
export interface Passage extends Range {
  /** Of the whole text. */
  length: number;
  segments: Segment[];
}

/** About `size` characters of a text, from its start or from shortly before `focus`. */
export function windowOn(length: number, size: number, focus?: Range): Range {
  const lead = Math.floor(size / 4);
  const start = focus && focus.start + lead > size ? focus.start - lead : 0;
  return { start, end: Math.min(length, start + size) };
}

export function passageOf(open: OpenRun, text: string, range: Range, marks: Mark[]): Passage {
  const segments = segmentsOf(open, text, range, marksWithin(open, text, range, marks));
  return { ...range, length: text.length, segments };
}

/** Those of the marks that touch a range, and the secrets there. */
export const marksWithin = (open: OpenRun, text: string, range: Range, marks: Mark[]): Mark[] =>
  distinct([...marks, ...secretMarks(open, text, range)].filter((mark) => overlap(mark, range)));

/** One value can feed every later call; the first of those links stands for them all. */
function distinct(marks: Mark[]): Mark[] {
  const seen = new Set<string>();
  return marks.filter(({ start, end, link }) => {
    const key = `${start}:${end}`;
    return !link || (!seen.has(key) && seen.add(key));
  });
}

function secretMarks({ secrets }: OpenRun, text: string, range: Range): Mark[] {
  const from = Math.max(0, range.start - SECRET_REACH);
  return secrets
    .rangesIn(text.slice(from, range.end + SECRET_REACH))
    .map(({ start, end }) => ({ start: from + start, end: from + end, secret: true }));
}

export function segmentsOf({ lens: { secretsShown } }: OpenRun, text: string, range: Range, marks: Mark[]): Segment[] {
  const inner = marks.flatMap(({ start, end }) => [start, end]).filter((at) => at > range.start && at < range.end);
  const cuts = [...new Set([range.start, ...inner, range.end])].sort((a, b) => a - b);
  const segments: Segment[] = [];
  for (let index = 1; index < cuts.length; index++) {
    const piece = { start: cuts[index - 1] ?? 0, end: cuts[index] ?? 0 };
    const covering = marks.filter((mark) => overlap(mark, piece));
    const linked = covering.find((mark) => mark.link);
    const secret = covering.some((mark) => mark.secret);
    const recorded = secret && !secretsShown ? undefined : text.slice(piece.start, piece.end);
    segments.push({
      ...piece,
      text: recorded === undefined ? MASK : makeVisible(recorded),
      recorded,
      link: linked?.link,
      endsLink: linked?.end === piece.end,
      address: covering.find((mark) => mark.address)?.address,
      focus: covering.some((mark) => mark.focus),
      secret,
    });
  }
  return segments;
}
