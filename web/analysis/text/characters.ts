/** Traits of a character, as bits. A word's traits are those of its characters and of the gap before it. */
export const LOWER = 1;
export const UPPER = 2;
export const DIGIT = 4;
/** A letter other than a to f. */
export const NOT_HEX = 8;
/** Chinese, Japanese and Korean characters, each of which counts as a word. */
export const CJK = 16;
export const SPACE = 32;
/** Any character between words, other than a blank. */
export const MARK = 64;
/** Of a word only: it has a capital after its first character. */
export const INNER_UPPER = 128;
/** The marks that tell what sort of token they join. */
export const DOT = 0x100;
export const SLASH = 0x200;
export const BACKSLASH = 0x400;
export const DASH = 0x800;
export const UNDERSCORE = 0x1000;
export const AT = 0x2000;
export const PLUS = 0x4000;
/** A letter outside ASCII. */
export const NOT_ASCII = 0x8000;
export const ALL_TRAITS = 0xffff;

export const LETTER = LOWER | UPPER;
export const ALPHANUMERIC = LETTER | DIGIT;
export const GAP = SPACE | MARK;
/** The traits that a word has of itself, and not from the gap before it. */
export const OWN_TRAITS = ALPHANUMERIC | NOT_HEX | NOT_ASCII | CJK | INNER_UPPER;

const TRAIT_PATTERNS: [RegExp, number][] = [
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]/u, CJK],
  [/[a-f]/, LOWER],
  [/[A-F]/, UPPER],
  [/\d/, DIGIT],
  [/[g-z]/, LOWER | NOT_HEX],
  [/[G-Z]/, UPPER | NOT_HEX],
  [/\p{Lu}/u, UPPER | NOT_HEX | NOT_ASCII],
  [/[\p{L}\p{Mc}\p{Nd}]|(?![\ufe00-\ufe0f])\p{Mn}/u, LOWER | NOT_HEX | NOT_ASCII],
  [/ /, SPACE],
  [/\s/, SPACE | MARK],
  // A plus sign is a space in a query string.
  [/\+/, SPACE | MARK | PLUS],
  [/\./, MARK | DOT],
  [/\//, MARK | SLASH],
  [/\\/, MARK | BACKSLASH],
  [/-/, MARK | DASH],
  [/_/, MARK | UNDERSCORE],
  [/@/, MARK | AT],
];

// Loops over a text write `String.prototype.charCodeAt.call(text, at)` out in full. V8 has many layouts of string, and
// once `text.charCodeAt` has met five it looks the method up for every character, which is nearly three times as slow.
// An alias is not inlined across a bundle's chunks, and a shared helper is slowed for all by one read past the end.

/** Filled as characters are met, so that starting up costs nothing. */
const table = new Int32Array(0x10000);

/** A UTF-16 unit's traits in the low 16 bits, and its lower-case form above them. */
export const describe = (code: number): number => table[code] || learn(code);

/** The same, or 0 for a unit that `learnAll` has yet to see. */
export const describeKnown = (code: number): number => table[code] as number;

export function learnAll(text: string): void {
  for (let at = 0; at < text.length; at++) describe(String.prototype.charCodeAt.call(text, at));
}

export const lowerCaseOf = (description: number): number => description >>> 16;

function learn(code: number): number {
  const character = String.fromCharCode(code);
  const traits = TRAIT_PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? MARK;
  table[code] = (character.toLowerCase().charCodeAt(0) << 16) | traits;
  return table[code];
}

/** Beyond either end of the text there are no traits. */
export const traitsAt = (text: string, at: number): number =>
  at >= 0 && at < text.length ? describe(String.prototype.charCodeAt.call(text, at)) & ALL_TRAITS : 0;

/** The last place from `start` up to `end` with any of these traits, or else `start - 1`. Quicker than `lastIndexOf`. */
export function lastWithTraits(text: string, traits: number, start: number, end: number): number {
  let at = Math.max(start, end) - 1;
  while (at >= start && !(describe(String.prototype.charCodeAt.call(text, at)) & traits)) at--;
  return at;
}
