import type { FieldRange } from '../trace/model.ts';

/** Text taken from a field, perhaps with its quotes and escapes removed, that knows where each character stood. */
export interface Excerpt extends FieldRange {
  text: string;
  /** Absent when `text` stands unchanged at `start`. */
  source?: { excerpt: Excerpt; pieces: Piece[] };
}

/** From `at` on, the text is the source's `start` to `end`: character by character if `copied`, else as a whole. */
interface Piece {
  at: number;
  start: number;
  end: number;
  copied: boolean;
}

export const wholeField = (text: string, field: number): Excerpt => ({ text, field, start: 0, end: text.length });

/** Where a range of an excerpt's text stands in the field. */
export function locate(excerpt: Excerpt, start: number, end: number): FieldRange {
  const { source } = excerpt;
  if (!source) return { field: excerpt.field, start: excerpt.start + start, end: excerpt.start + end };
  const first = pieceAt(source.pieces, start);
  const last = pieceAt(source.pieces, Math.max(start, end - 1));
  if (!first || !last) return { field: excerpt.field, start: excerpt.start, end: excerpt.end };
  return locate(
    source.excerpt,
    first.copied ? first.start + start - first.at : first.start,
    last.copied ? last.start + end - last.at : last.end,
  );
}

function pieceAt(pieces: Piece[], index: number): Piece | undefined {
  let low = 0;
  let high = pieces.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((pieces[middle]?.at ?? 0) <= index) low = middle;
    else high = middle - 1;
  }
  return pieces[low];
}

export function slice(excerpt: Excerpt, start: number, end = excerpt.text.length): Excerpt {
  const builder = new ExcerptBuilder(excerpt);
  builder.copy(start, end);
  return builder.finish(start, end);
}

/** Replaces each match of a global pattern, and keeps the positions. */
export function rewrite(excerpt: Excerpt, pattern: RegExp, replacement: (match: RegExpExecArray) => string): Excerpt {
  const builder = new ExcerptBuilder(excerpt);
  let from = 0;
  for (const match of excerpt.text.matchAll(pattern)) {
    builder.copy(from, match.index);
    from = match.index + match[0].length;
    builder.put(replacement(match), match.index, from);
  }
  if (from === 0) return excerpt;
  builder.copy(from, excerpt.text.length);
  return builder.finish(0, excerpt.text.length);
}

export class ExcerptBuilder {
  text = '';
  readonly #from: Excerpt;
  readonly #pieces: Piece[] = [];

  constructor(from: Excerpt) {
    this.#from = from;
  }

  copy(start: number, end: number): void {
    if (end <= start) return;
    this.#pieces.push({ at: this.text.length, start, end, copied: true });
    this.text += this.#from.text.slice(start, end);
  }

  /** Adds text that stands for the source's `start` to `end`. */
  put(text: string, start: number, end: number): void {
    if (text === '') return;
    this.#pieces.push({ at: this.text.length, start, end, copied: false });
    this.text += text;
  }

  finish(start: number, end: number): Excerpt {
    const range = locate(this.#from, start, end);
    const excerpt: Excerpt = { text: this.text, field: range.field, start: range.start, end: range.end };
    const [only] = this.#pieces;
    const unchanged = this.#pieces.length === 1 && only?.copied && only.start === start && only.end === end;
    if (!unchanged || this.#from.source) excerpt.source = { excerpt: this.#from, pieces: this.#pieces };
    return excerpt;
  }
}
