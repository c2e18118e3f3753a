import type { Range } from '../../trace/model.ts';
import type { MappedText } from '../text/mapped-text.ts';
import { readingsOf } from '../text/readings.ts';
import { unescapeText } from '../text/unescape.ts';
import type { Words } from '../text/words.ts';
import { findLabelledSecrets, mayHoldLabel } from './labels.ts';
import { findPrivateKeys, findTokenShapes, mayHoldPrivateKey } from './shapes.ts';

/** The secrets that a plain text shows to be secrets, by their shape or their label. Ranges may overlap. */
export function secretsAmong(words: Words): Range[] {
  const found = findTokenShapes(words);
  findPrivateKeys(words.text, found);
  findLabelledSecrets(words, found);
  return found;
}

/** Whether a text may show a secret or its label, if other text stood around it. */
export const hintsAtSecret = (words: Words): boolean =>
  mayHoldLabel(words) || findTokenShapes(words).length > 0 || mayHoldPrivateKey(words.text);

/** A label and its secret take at least this many digits of base64 or hex. */
const MIN_ENCODED_LENGTH = 20;
const IS_DIGIT = Uint8Array.from({ length: 128 }, (_, code) => Number(/[a-z\d]/i.test(String.fromCharCode(code))));
const PERCENT_ESCAPE = /%[\da-f]{2}/i;

/** Tests each stretch from its far end, so most characters are never looked at. */
function hasLongWord(text: string): boolean {
  for (let start = 0; start + MIN_ENCODED_LENGTH <= text.length; ) {
    let at = start + MIN_ENCODED_LENGTH - 1;
    while (at >= start && IS_DIGIT[String.prototype.charCodeAt.call(text, at)] === 1) at--;
    if (at < start) return true;
    start = at + 1;
  }
  return false;
}

/** The text unescaped, and each encoded stretch of it decoded. */
export const plainReadingsOf = (text: string): MappedText[] =>
  hasLongWord(text) || (text.includes('%') && PERCENT_ESCAPE.test(text)) ? readingsOf(text) : [unescapeText(text)];
