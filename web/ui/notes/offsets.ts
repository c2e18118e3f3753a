import { overlap } from '../../analysis/text/ranges.ts';
import type { Range } from '../../trace/model.ts';
import { makeVisible } from '../../wording/visible.ts';
import type { Segment } from '../../worker/text/passage.ts';

const CHARACTER = /./gsu;
const CHARACTER_OR_ESCAPE = /\\ud[89ab]..\\ud[c-f]..|\\u....|\\.|./gisu;

/** One place in a segment, as an offset into the recorded text and into what is shown of the segment. */
interface Position {
  recorded: number;
  shown: number;
}

/** Every place where a segment can be cut. An escape, a hidden character's mark and a masked secret are each whole. */
function* positionsIn({ start, end, text, recorded }: Segment): Generator<Position> {
  if (recorded !== undefined) {
    const isUnescaped = makeVisible(recorded) !== text;
    let shown = 0;
    for (const { 0: token, index } of recorded.matchAll(isUnescaped ? CHARACTER_OR_ESCAPE : CHARACTER)) {
      yield { recorded: start + index, shown };
      const character: string = isUnescaped && token.startsWith('\\') ? JSON.parse(`"${token}"`) : token;
      shown += (text.startsWith(character, shown) ? character : makeVisible(character)).length;
    }
  } else {
    yield { recorded: start, shown: 0 };
  }
  yield { recorded: end, shown: text.length };
}

/** The smallest range of whole characters that covers `range`, counted the other way. */
function convert(segment: Segment, range: Range, from: keyof Position, to: keyof Position): Range {
  const positions = [...positionsIn(segment)];
  const first = positions.findLast((position) => position[from] <= range.start) ?? positions[0];
  const last = positions.find((position) => position[from] >= range.end) ?? positions.at(-1);
  return { start: first?.[to] ?? 0, end: last?.[to] ?? 0 };
}

export const recordedRange = (segment: Segment, shown: Range): Range => convert(segment, shown, 'shown', 'recorded');

/** A segment's shown text in parts, of which those in a noted range say so. */
export function notedParts(segment: Segment, noted: Range[]): { start: number; text: string; isNoted: boolean }[] {
  const ranges = noted
    .filter((range) => overlap(range, segment))
    .map((range) => convert(segment, range, 'recorded', 'shown'));
  const cuts = [...new Set([0, ...ranges.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return cuts
    .map((start, index) => ({
      start,
      text: segment.text.slice(start, cuts[index + 1]),
      isNoted: ranges.some((range) => range.start <= start && start < range.end),
    }))
    .filter(({ text }) => text);
}
