import { CJK, DIGIT, GAP, SPACE, traitsAt, UPPER } from '../../text/characters.ts';
import type { Words } from '../../text/words.ts';
import { allCommon, GRADES } from './grade.ts';
import type { ValueSink } from './value.ts';

/** Longer runs are headlines and clauses, which are left to passages. */
const MAX_NAME_WORDS = 7;
const CJK_NAME = { min: 4, max: 11 };
const STARTS_NAME = UPPER | CJK;
const OPENS_TITLE = /[《「『“"]/;

/** Finds names of several words: runs of capitalised words, and CJK terms that stand alone. */
export function findNames(words: Words, isBody: boolean, sink: ValueSink): void {
  for (
    let first = words.nextWith(STARTS_NAME, 0);
    first < words.count;
    first = words.nextWith(STARTS_NAME, first + 1)
  ) {
    if (words.traits(first) & CJK) first = cjkName(words, first, isBody, sink);
    else if (isCapitalised(words, first)) first = capitalisedName(words, first, sink);
  }
}

const isCapitalised = (words: Words, word: number): boolean =>
  Boolean(traitsAt(words.text, words.start(word)) & UPPER) && !(words.traits(word) & DIGIT);

function capitalisedName(words: Words, from: number, sink: ValueSink): number {
  let to = from;
  while (to + 1 < words.count && (words.traits(to + 1) & GAP) === SPACE && isCapitalised(words, to + 1)) to++;
  let [first, last] = [from, to];
  while (first < last && allCommon(words, first, first)) first++;
  while (first < last && allCommon(words, last, last)) last--;
  if (first === last || last - first >= MAX_NAME_WORDS) return to;
  sink(words.start(first), words.end(last), GRADES.identifier, false);
  // A sentence's first word has a capital too: "Meet Dana Reyes".
  if (last - first > 1 && !allCommon(words, first + 1, first + 1)) {
    sink(words.start(first + 1), words.end(last), GRADES.identifier, false);
  }
  return to;
}

/** In a body only a quoted title counts; in a short text, so does a search term between blanks. */
function cjkName(words: Words, first: number, isBody: boolean, sink: ValueSink): number {
  let last = first;
  while (last + 1 < words.count && (words.traits(last + 1) & (GAP | CJK)) === CJK) last++;
  const [start, end] = [words.start(first), words.end(last)];
  if (end - start < CJK_NAME.min || end - start > CJK_NAME.max) return last;
  const isBlankAt = (at: number): boolean => at < 0 || at === words.text.length || words.text[at] === ' ';
  const standsAlone =
    OPENS_TITLE.test(words.text.charAt(start - 1)) || (!isBody && isBlankAt(start - 1) && isBlankAt(end));
  if (standsAlone) sink(start, end, GRADES.name, false);
  return last;
}
