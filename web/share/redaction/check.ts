import { SEALED_FORMAT } from '../document.ts';
import type { Hidden } from './hidden.ts';
import { createSeeker, type Seeker } from './seeker.ts';
import { addTexts } from './strings.ts';

const DISTINCTIVE = /^(?=.*[\d@]).{12}/s;

/** A hidden value that still stands in the text of a view. The text is parsed anew, so nothing is taken on trust. */
export function leakInView(json: string, seek: Seeker): Hidden | undefined {
  const texts = new Set<string>();
  addTexts(JSON.parse(json), texts);
  texts.delete(SEALED_FORMAT);
  for (const text of texts) {
    const [hit] = seek(text);
    if (hit) return hit.owner;
  }
  return undefined;
}

/**
 * The same for a report or a table. These are written from a view that has passed its check, among sentences of the
 * app's own, so a value that is made of ordinary words says nothing here.
 */
export function leakInProse(text: string, values: Hidden[]): Hidden | undefined {
  const distinctive = values.filter(({ kind, value }) => kind !== 'internal' && DISTINCTIVE.test(value));
  return createSeeker({ values: distinctive, isExempt: () => false })(text)[0]?.owner;
}
