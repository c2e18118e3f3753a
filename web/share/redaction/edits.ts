import { firstWhere } from '../../analysis/text/search.ts';
import type { Range } from '../../trace/model.ts';

export interface Edit extends Range {
  text: string;
}

/** A text after some edits, and the way from its old positions to the new. */
export interface Edited {
  text: string;
  /** A range that reaches into an edit takes in all that replaced it. */
  place(range: Range): Range;
  /** Whether any of a range was replaced. */
  touches(range: Range): boolean;
}

const samePlace = ({ start, end }: Range): Range => ({ start, end });
const never = (): boolean => false;

/** `edits` are in order, and do not overlap. */
export function applyEdits(original: string, edits: Edit[]): Edited {
  if (edits.length === 0) return { text: original, place: samePlace, touches: never };
  let text = '';
  let copiedTo = 0;
  const placed = edits.map(({ start, end, text: replacement }) => {
    text += original.slice(copiedTo, start) + replacement;
    copiedTo = end;
    return { start, end, newStart: text.length - replacement.length, newEnd: text.length };
  });
  const lastBefore = (offset: number): (typeof placed)[number] | undefined =>
    placed[firstWhere(placed.length, (index) => (placed[index]?.start ?? offset) >= offset) - 1];
  const moved = (offset: number, side: 'newStart' | 'newEnd'): number => {
    const edit = lastBefore(offset);
    if (!edit) return offset;
    return offset < edit.end ? edit[side] : edit.newEnd + offset - edit.end;
  };
  return {
    text: text + original.slice(copiedTo),
    place: ({ start, end }) => ({ start: moved(start, 'newStart'), end: moved(end, 'newEnd') }),
    touches: ({ start, end }) => (lastBefore(end)?.end ?? 0) > start,
  };
}

/** `second` was made from `first.text`. */
export const inTurn = (first: Edited, second: Edited): Edited => ({
  text: second.text,
  place: (range) => second.place(first.place(range)),
  touches: (range) => first.touches(range) || second.touches(first.place(range)),
});
