import { createScanner } from 'jsonc-parser';
import type { Range } from '../../trace/model.ts';
import { makeVisible } from '../../wording/visible.ts';
import type { OpenRun } from '../open-run.ts';
import { type JsonLine, looksLikeJson, walkJson } from './json-lines.ts';
import type { Mark } from './marks.ts';
import { marksWithin, type Segment, segmentsOf } from './passage.ts';
import { shownLine } from './shown.ts';

export interface TreeLine {
  /** Where it starts in the recorded text. */
  start: number;
  depth: number;
  key: string;
  kind: JsonLine['kind'];
  segments: Segment[];
  /** A long string that goes on past what is here. */
  isClipped: boolean;
}

/** A value that sticks out of the range by no more than this is shown whole. */
const OVERHANG = 200;

/** The lines of a JSON text that lie in `range`, or nothing if the text is not JSON. */
export function treeOf(open: OpenRun, text: string, range: Range, marks: Mark[]): TreeLine[] | undefined {
  if (!looksLikeJson(text)) return undefined;
  const reach = { start: Math.max(0, range.start - OVERHANG), end: range.end + OVERHANG };
  const inReach = marksWithin(open, text, reach, marks);
  const lines: TreeLine[] = [];
  const isJson = walkJson(text, ({ start, end, kind, path }) => {
    if (start >= range.end) return 'stop';
    if (end <= range.start || path.length === 0) return undefined;
    const part = { start: start < reach.start ? range.start : start, end: end > reach.end ? range.end : end };
    const isScalar = kind === 'string' || kind === 'literal';
    const segments = isScalar ? segmentsOf(open, text, part, inReach).map(unescaped) : [];
    if (part.start > start) segments.unshift({ start, end: start, text: '…' });
    const key = shownLine(open, String(path.at(-1)));
    lines.push({ start, depth: path.length - 1, key, kind, segments, isClipped: part.end < end });
    return undefined;
  });
  return isJson && lines.length > 0 ? lines : undefined;
}

function unescaped(segment: Segment): Segment {
  if (!segment.text.includes('\\')) return segment;
  const scanner = createScanner(`"${segment.text}"`);
  scanner.scan();
  return scanner.getTokenError() === 0 ? { ...segment, text: makeVisible(scanner.getTokenValue()) } : segment;
}
