import { createScanner } from 'jsonc-parser';
import type { Range } from '../../trace/model.ts';
import { makeVisible } from '../../wording/visible.ts';
import type { OpenRun } from '../open-run.ts';
import { type JsonLine, looksLikeJson, walkJson } from './json-leaves.ts';
import type { Mark } from './marks.ts';
import { passageOf, type Segment, windowOn } from './passage.ts';
import { shownLine } from './shown.ts';

export interface TreeLine {
  /** Where it starts in the recorded text. */
  start: number;
  depth: number;
  key: string;
  kind: JsonLine['kind'];
  segments: Segment[];
  /** A long string of which only a part is here. */
  isClipped: boolean;
}

const STRING_LENGTH = 3000;

/** The lines of a JSON text that lie in `range`, or nothing if the text is not JSON. */
export function treeOf(
  open: OpenRun,
  text: string,
  range: Range,
  marks: Mark[],
  focus?: Range,
): TreeLine[] | undefined {
  if (!looksLikeJson(text)) return undefined;
  const lines: TreeLine[] = [];
  const isJson = walkJson(text, (line) => {
    if (line.start >= range.end) return 'stop';
    if (line.end <= range.start || line.path.length === 0) return undefined;
    const part = windowOn(line, STRING_LENGTH, focus);
    const isScalar = line.kind === 'string' || line.kind === 'literal';
    lines.push({
      start: line.start,
      depth: line.path.length - 1,
      key: shownLine(open, String(line.path.at(-1))),
      kind: line.kind,
      segments: isScalar ? passageOf(open, text, part, marks).segments.map(unescaped) : [],
      isClipped: part.end - part.start < line.end - line.start,
    });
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
