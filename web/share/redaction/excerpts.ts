import { joined } from '../../analysis/text/ranges.ts';
import type { Field } from '../../trace/fields.ts';
import type { Range } from '../../trace/model.ts';
import type { Edit } from './edits.ts';
import { CUT } from './marks.ts';

/** How much is kept on either side of a linked value, an address or a note's span. */
const CONTEXT = 60;
/** A longer argument is a body. Of a longer linked passage, only this much is kept. */
export const BODY_LENGTH = 300;
const BODY_KEY =
  /^(?:body|contents?|text|message|comment|description|diff|patch|data|html|file_?text|(?:old|new)_?(?:str|string|text))$/i;
const WORD_CHARACTER = /[\w\ud800-\udfff]/;

export const isBody = ({ key, value }: Pick<Field, 'key' | 'value'>): boolean =>
  typeof value === 'string' && (value.length > BODY_LENGTH || BODY_KEY.test(key));

const splitsWord = (text: string, at: number): boolean =>
  WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));

/** Each anchor with the whole words around it. */
export function windowsAround(text: string, anchors: Range[]): Range[] {
  const spans = joined(anchors);
  return joined(
    spans.map((anchor) => {
      let start = Math.max(0, anchor.start - CONTEXT);
      let end = Math.min(text.length, anchor.end + CONTEXT);
      while (start < anchor.start && splitsWord(text, start)) start++;
      while (end > anchor.end && splitsWord(text, end)) end--;
      return { start, end };
    }),
  );
}

/**
 * The edits that leave only `kept`. A cut in the middle gets a line of its own, or what remains of a JSON text could
 * read as other JSON, with values under the wrong keys.
 */
export function cutsAround(text: string, kept: Range[]): Edit[] {
  const cuts: Edit[] = [];
  let start = 0;
  for (const range of joined(kept)) {
    if (range.start > start) cuts.push({ start, end: range.start, text: start > 0 ? `\n${CUT}\n` : CUT });
    start = range.end;
  }
  if (start < text.length) cuts.push({ start, end: text.length, text: CUT });
  return cuts;
}
