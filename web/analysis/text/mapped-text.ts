import type { Range } from '../../trace/model.ts';
import { firstWhere } from './search.ts';

/** Text made from another text, which knows where each of its parts came from. */
export interface MappedText {
  text: string;
  /** The range of the original that gave `text.slice(start, end)`. */
  locate(start: number, end: number): Range;
}

const sameRange = (start: number, end: number): Range => ({ start, end });

export const unchanged = (text: string): MappedText => ({ text, locate: sameRange });

/** Rewrites ranges of a text, from left to right, and keeps the way back. */
export class Rewriter {
  private readonly original: string;
  private readonly end: number;
  private readonly start: number;
  private text = '';
  private copiedTo: number;
  /** Four numbers for each edit: its start and end in the new text, then in the original. */
  private readonly edits: number[] = [];

  /** The new text covers only `start` to `end` of the original. */
  constructor(original: string, start = 0, end = original.length) {
    this.original = original;
    this.start = start;
    this.end = end;
    this.copiedTo = start;
  }

  replace(start: number, end: number, replacement: string): void {
    this.text += this.original.slice(this.copiedTo, start) + replacement;
    this.edits.push(this.text.length - replacement.length, this.text.length, start, end);
    this.copiedTo = end;
  }

  finish(): MappedText {
    return {
      text: this.text + this.original.slice(this.copiedTo, this.end),
      locate: (start, end) => {
        const first = this.originOf(start, 'start');
        return { start: first, end: end > start ? this.originOf(end - 1, 'end') : first };
      },
    };
  }

  /** Where the character at `offset` starts or ends in the original. */
  private originOf(offset: number, side: 'start' | 'end'): number {
    const { edits } = this;
    const next = firstWhere(edits.length / 4, (edit) => (edits[edit * 4] ?? 0) > offset);
    const past = side === 'end' ? 1 : 0;
    if (next === 0) return this.start + offset + past;
    const editEnd = edits[next * 4 - 3] ?? 0;
    if (offset < editEnd) return edits[next * 4 - 2 + past] ?? 0;
    return (edits[next * 4 - 1] ?? 0) + offset - editEnd + past;
  }
}

/** `inner` was made from `outer.text`; the result leads all the way back. */
export function through(outer: MappedText, inner: MappedText): MappedText {
  if (outer.locate === sameRange) return inner;
  if (inner.locate === sameRange) return outer;
  return {
    text: inner.text,
    locate(start, end) {
      const between = inner.locate(start, end);
      return outer.locate(between.start, between.end);
    },
  };
}
