import type { IntRows } from '../tables/int-rows.ts';
import { ALPHANUMERIC, CJK, DIGIT, MARK, SPACE } from '../text/characters.ts';
import { isAt } from '../text/search.ts';
import { hashBetween, ROW, SUM, TRAITS, type Words } from '../text/words.ts';

/** A window spans 7 gaps between words (8 words) or 11 between CJK characters (12 characters), or a mix. */
const WORD_GAP = 3;
const CJK_GAP = 2;
const WINDOW = 21;
const MIN_WORDS = WINDOW / WORD_GAP + 1;
/** Eight words as short as `a b c 1 2 3` are not a passage. A CJK character counts as three letters. */
const MIN_LETTERS = 24;

/** Of these traits, a number at the start of a line has the second set. */
const [NUMBER_TRAITS, STARTS_LINE] = [ALPHANUMERIC | MARK | SPACE, DIGIT | MARK | SPACE];

/** The open windows, oldest first, in a ring: each one's first word, and the running totals before it. */
const RING = 16;
const LAST_SLOT = RING - 1;
const firsts = new Int32Array(RING);
const sums = new Int32Array(RING);
const weights = new Int32Array(RING);

/** The columns of a window: its hash, and its first and last word. */
export const [HASH, FIRST_WORD, LAST_WORD] = [0, 1, 2];
export const WINDOW_COLUMNS = 3;

/** Refills `windows` with every run of words that is just long enough to be a passage. Joined words count as one. */
export function findWindows(words: Words, windows: IntRows): void {
  windows.count = 0;
  const { count, cells: wordCells } = words;
  if (count < MIN_WORDS) return;
  // At most one window starts at each word.
  const cells = windows.rewrite(count);
  let cell = 0;
  let head = 0;
  let tail = 0;
  let sum = 0;
  let weight = 0;
  let previous = -1;
  let previousHash = 0;
  let previousTraits = 0;
  // Each `| 0` spares a check for overflow.
  for (let word = 0; word < count; word++) {
    const row = (word * ROW) | 0;
    const traits = wordCells[row | TRAITS] as number;
    if ((traits & NUMBER_TRAITS) === STARTS_LINE && isLineNumber(words, word)) continue;
    const hash = hashBetween(wordCells[row | SUM] as number, wordCells[(row + ROW) | SUM] as number, 1);
    const gap = (traits | previousTraits) & CJK ? CJK_GAP : traits & SPACE || word - previous > 1 ? WORD_GAP : 0;
    if (gap && previous >= 0) {
      firsts[head] = previous;
      sums[head] = sum;
      weights[head] = weight;
      head = (head + 1) & LAST_SLOT;
      weight = (weight + gap) | 0;
    }
    // A sum over neighbouring pairs depends on the order of the words, and yet slides by subtraction.
    const pair = (Math.imul(previousHash ^ (previousHash >>> 13), 0x2c1b3c6d) + hash) | 0;
    sum = (sum + Math.imul(pair ^ (pair >>> 15), 0x297a2d39)) | 0;
    while (tail !== head && ((weight - (weights[tail] as number)) | 0) >= WINDOW) {
      cells[cell] = sum - (sums[tail] as number);
      cells[(cell + FIRST_WORD) | 0] = firsts[tail] as number;
      cells[(cell + LAST_WORD) | 0] = word;
      cell = (cell + WINDOW_COLUMNS) | 0;
      tail = (tail + 1) & LAST_SLOT;
    }
    previous = word;
    previousHash = hash;
    previousTraits = traits;
  }
  windows.count = cell / WINDOW_COLUMNS;
}

/** Asked only of the few windows that match another. */
export function hasEnoughLetters(words: Words, first: number, last: number): boolean {
  let letters = 0;
  for (let word = first; word <= last && letters < MIN_LETTERS; word++) {
    if (!isLineNumber(words, word)) letters += words.traits(word) & CJK ? 3 : words.end(word) - words.start(word);
  }
  return letters >= MIN_LETTERS;
}

/** A second, independent hash of a window. The two together stand in for comparing the texts. */
export function checkOf(words: Words, first: number, last: number): number {
  let check = 0;
  for (let word = first; word <= last; word++) {
    if (!isLineNumber(words, word)) check = (Math.imul(check, 0x01000193) + words.hashOf(word)) | 0;
  }
  return check;
}

const LINE_NUMBER = /(?<=^ {0,8})\d{1,6}(?:[→\t:|]| \|)/my;

/** File readers number the lines that they show, and the agent copies the text without the numbers. */
function isLineNumber(words: Words, word: number): boolean {
  if ((words.traits(word) & NUMBER_TRAITS) !== STARTS_LINE) return false;
  return isAt(LINE_NUMBER, words.text, words.start(word));
}
