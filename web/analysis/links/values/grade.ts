import {
  AT,
  BACKSLASH,
  CJK,
  DASH,
  DIGIT,
  DOT,
  INNER_UPPER,
  LETTER,
  LOWER,
  SLASH,
  traitsAt,
  UNDERSCORE,
  UPPER,
} from '../../text/characters.ts';
import type { Words } from '../../text/words.ts';
import { endsLikeName, isCommon, isStyleClass } from './common-words.ts';
import type { Grade } from './value.ts';

export const GRADES = {
  url: { kind: 'url', need: 'token', cased: true },
  host: { kind: 'host', need: 'token', cased: false },
  id: { kind: 'id', need: 'token', cased: false },
  casedId: { kind: 'id', need: 'token', cased: true },
  random: { kind: 'id', need: 'anywhere', cased: false },
  segment: { kind: 'other', need: 'segment', cased: false },
  stem: { kind: 'other', need: 'stem', cased: true },
  path: { kind: 'other', need: 'token', cased: true },
  relative: { kind: 'other', need: 'head', cased: true },
  identifier: { kind: 'other', need: 'token', cased: true },
  name: { kind: 'other', need: 'token', cased: false },
  capital: { kind: 'other', need: 'capital', cased: false },
  plain: { kind: 'other', need: 'field', cased: false },
} as const satisfies Record<string, Grade>;

const MIN_LENGTH = 3;
/** Longer than any group of a UUID. */
const RANDOM_LENGTH = 16;
/** Limits, timeouts and sizes, which a model picks by itself. */
const ROUND_NUMBER =
  /^(?:\d{1,2}0{2,}|0+|9+|128|255|256|512|1024|2048|4096|8192|16384|32768|6553[56]|3600|86400|[12]50)$/;
const MEASURE = /^\d{1,4}(?:\.\d{1,2})?(?:[a-z]{1,3}|-[a-z]+)$/i;
const REPEATED = /^(.)\1{2,32}$/;

/** What sort of value a token is: words that are joined by marks such as `-`, `.` or `/`. */
export function gradeToken(words: Words, first: number, last: number): Grade | undefined {
  const length = words.end(last) - words.start(first);
  if (length < MIN_LENGTH || isCommon(words, first, last)) return;
  const token = words.slice(first, last);
  const traits = words.traitsOf(first, last);
  if (!(traits & (LETTER | CJK))) return gradeNumber(token, last - first + 1);
  if (first === last) return isRandom(words, first) ? GRADES.random : gradeWord(token, traits);
  if (traits & DASH && isStyleClass(token)) return GRADES.plain;
  if (traits & AT) return GRADES.id;
  if (traits & SLASH) return traits & (DIGIT | DOT) || !allCommon(words, first, last) ? GRADES.path : undefined;
  if (traits & BACKSLASH) return GRADES.name;
  if (traits & DIGIT) return gradeWithDigits(token, traits);
  if (length < 5) return allCommon(words, first, last) ? undefined : GRADES.plain;
  if ((traits & DOT && endsLikeName(token)) || traits & CJK) return GRADES.name;
  if (allCommon(words, first, last)) return traits & UNDERSCORE ? GRADES.plain : undefined;
  return last - first > 1 || !(traits & DASH) ? GRADES.identifier : GRADES.plain;
}

export function isRandom(words: Words, word: number): boolean {
  const traits = words.traits(word);
  return words.end(word) - words.start(word) >= RANDOM_LENGTH && (traits & DIGIT) !== 0 && (traits & LETTER) !== 0;
}

function gradeNumber(token: string, groups: number): Grade | undefined {
  const digits = token.length - groups + 1;
  if (digits < MIN_LENGTH || ROUND_NUMBER.test(token)) return;
  return digits >= 5 ? GRADES.id : GRADES.plain;
}

function gradeWord(word: string, traits: number): Grade | undefined {
  if (traits & DIGIT) return gradeWithDigits(word, traits);
  if (REPEATED.test(word)) return;
  return traits & INNER_UPPER && traits & LOWER && word.length >= 8 ? GRADES.identifier : GRADES.plain;
}

function gradeWithDigits(token: string, traits: number): Grade {
  if (token.length < 5 || MEASURE.test(token)) return GRADES.plain;
  // Mixed case in a long id is base64 or the like, where case matters.
  return traits & INNER_UPPER && traits & LOWER && token.length >= RANDOM_LENGTH ? GRADES.casedId : GRADES.id;
}

/** What sort of value a whole argument is, when it is more than one token. */
export function gradePhrase(words: Words, first: number, last: number): Grade | undefined {
  const length = words.end(last) - words.start(first);
  const traits = words.traitsOf(first, last);
  if (length < MIN_LENGTH) return;
  if (allCommon(words, first, last)) return traits & UPPER && length >= 10 ? GRADES.plain : undefined;
  // From the length of a passage up, it is an exact value only where it is a whole field.
  if (last - first >= (traits & CJK ? 11 : 7)) return GRADES.plain;
  if (traits & CJK) return GRADES.name;
  if (!(traits & LETTER)) return gradeNumber(words.slice(first, last), last - first + 1);
  if (traitsAt(words.text, words.start(first)) & UPPER) return GRADES.name;
  return length >= 12 && (last - first >= 2 || traits & (DIGIT | UPPER)) ? GRADES.name : GRADES.plain;
}

/** Single letters and small numbers count as common. */
export function allCommon(words: Words, first: number, last: number): boolean {
  let digits = 0;
  for (let word = first; word <= last; word++) {
    const length = words.end(word) - words.start(word);
    const traits = words.traits(word);
    if (!(traits & (LETTER | CJK))) digits += length;
    else if (traits & CJK || (length > 1 && !isCommon(words, word, word))) return false;
  }
  return digits < MIN_LENGTH;
}
