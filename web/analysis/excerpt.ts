import type { FieldRange } from '../trace/model.ts';
import { type MappedText, Rewriter, through, unchanged } from './text/mapped-text.ts';

/** Text taken from a range of a field, perhaps without its quotes and escapes. `locate` leads back to the field. */
export interface Excerpt extends FieldRange, MappedText {}

export function wholeField(text: string, field: number): Excerpt {
  return { text, locate: unchanged(text).locate, field, start: 0, end: text.length };
}

/** Where a range of an excerpt's text stands in the step. */
export function rangeIn(excerpt: Excerpt, from: number, to: number): FieldRange {
  const { start, end } = excerpt.locate(from, to);
  return { field: excerpt.field, start, end };
}

/** `mapped` was made from the excerpt's text between `from` and `to`. */
export function derive(excerpt: Excerpt, mapped: MappedText, from = 0, to = excerpt.text.length): Excerpt {
  const { start, end } = excerpt.locate(from, to);
  return { text: mapped.text, locate: through(excerpt, mapped).locate, field: excerpt.field, start, end };
}

export function slice(excerpt: Excerpt, from: number, to = excerpt.text.length): Excerpt {
  const { start, end } = excerpt.locate(from, to);
  const locate: Excerpt['locate'] = (first, last) => excerpt.locate(from + first, from + Math.max(first, last));
  return { text: excerpt.text.slice(from, to), locate, field: excerpt.field, start, end };
}

/** Replaces each match of a global pattern, and keeps the positions. */
export function rewrite(excerpt: Excerpt, pattern: RegExp, replacement: (match: RegExpExecArray) => string): Excerpt {
  const rewriter = new Rewriter(excerpt.text);
  for (const match of excerpt.text.matchAll(pattern)) {
    rewriter.replace(match.index, match.index + match[0].length, replacement(match));
  }
  return derive(excerpt, rewriter.finish());
}
