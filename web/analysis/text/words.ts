import { HashFilter } from '../tables/hash-filter.ts';
import { grown } from '../tables/int-rows.ts';
import {
  ALL_TRAITS,
  ALPHANUMERIC,
  CJK,
  describeKnown,
  GAP,
  INNER_UPPER,
  learnAll,
  lowerCaseOf,
  OWN_TRAITS,
  UPPER,
} from './characters.ts';

/** The most words that `Words.hash` takes at once. */
export const MAX_HASHED_WORDS = 4096;

/** Five bits for each of three characters. */
const ENDINGS = 1 << 15;

const [NO_ROOM, NEW_CHARACTER] = [-1, -2];

/** The columns of a word. The ending stands above the traits, and `SUM` is the hash of all words before it. */
const [START, END] = [0, 1];
export const [TRAITS, SUM] = [2, 3];
export const ROW = 4;

const BASE = 0x9e3779b1 | 0;
const POWERS = new Int32Array(MAX_HASHED_WORDS + 1).fill(1);
for (let n = 1; n < POWERS.length; n++) POWERS[n] = Math.imul(POWERS[n - 1] ?? 0, BASE);

/** The hash of `length` words, from the sums before and after them. */
export const hashBetween = (before: number, after: number, length: number): number =>
  (after - Math.imul(before, POWERS[length] as number)) | 0;

/**
 * The words of one text: runs of letters and digits, and single CJK characters. They are held as numbers, with hashes
 * that ignore case, and one instance is refilled for text after text, so a scan allocates nothing.
 */
export class Words {
  text = '';
  count = 0;
  /** One row a word, and a last one for its `SUM`. Only the tightest loops read them directly. */
  cells = new Int32Array(256);
  /** The latest answer of `from`. Questions come close together, so walking from there beats a binary search. */
  private cursor = 0;

  private cell(word: number, column: number): number {
    return this.cells[(word << 2) | column] as number;
  }

  start(word: number): number {
    return this.cell(word, START);
  }

  end(word: number): number {
    return this.cell(word, END);
  }

  traits(word: number): number {
    return this.cell(word, TRAITS) & ALL_TRAITS;
  }

  /** A hash of the last three characters, whatever their case. */
  ending(word: number): number {
    return this.cell(word, TRAITS) >>> 16;
  }

  /** The traits of words `first` to `last` together, and of the gaps between them. */
  traitsOf(first: number, last: number): number {
    let traits = this.traits(first) & OWN_TRAITS;
    for (let word = first + 1; word <= last; word++) traits |= this.traits(word);
    return traits;
  }

  /** The text from the start of one word to the end of another. */
  slice(first: number, last: number): string {
    return this.text.slice(this.start(first), this.end(last));
  }

  hashOf(word: number): number {
    return this.hash(word, 1);
  }

  /** The same for the same words in any text, whatever stands between them. */
  hash(first: number, length: number): number {
    return hashBetween(this.cell(first, SUM), this.cell(first + length, SUM), length);
  }

  /** The first word from `word` on that has any of these traits, or `count`. Most words of a text have few. */
  nextWith(traits: number, word: number): number {
    const { cells, count } = this;
    let next = word;
    while (next < count && !((cells[(next << 2) | TRAITS] as number) & traits)) next++;
    return next;
  }

  /** The first word from `word` on whose ending is marked in a table from `tableOfEndings`, or `count`. */
  nextEnding(endings: Uint8Array, word: number): number {
    const { cells, count } = this;
    let next = word;
    while (next < count && !endings[(cells[(next << 2) | TRAITS] as number) >>> 16]) next++;
    return next;
  }

  /** The first word that ends after `offset`, or `count`. */
  from(offset: number): number {
    let word = this.cursor;
    while (word < this.count && this.end(word) <= offset) word++;
    while (word > 0 && this.end(word - 1) > offset) word--;
    this.cursor = word;
    return word;
  }

  /** The last word that starts before `offset`, or -1. */
  before(offset: number): number {
    const word = this.from(offset);
    return word < this.count && this.start(word) < offset ? word : word - 1;
  }

  split(text: string): this {
    let count = this.fill(text);
    for (; count < 0; count = this.fill(text)) {
      if (count === NO_ROOM) this.cells = grown(this.cells);
      else learnAll(text);
    }
    this.text = text;
    this.count = count;
    this.cursor = 0;
    return this;
  }

  /** Returns the number of words, or why it gave up. Any call in this loop, however rare, would slow all of it. */
  private fill(text: string): number {
    const { length } = text;
    const { cells } = this;
    let cell = 0;
    let sum = 0;
    let traits = 0;
    for (let at = 0; at < length; ) {
      const start = at;
      const first = describeKnown(String.prototype.charCodeAt.call(text, at++));
      if (first === 0) return NEW_CHARACTER;
      traits |= first;
      if (!(first & (ALPHANUMERIC | CJK))) continue;
      let hash = Math.imul(lowerCaseOf(first), 0x01000193);
      let ending = lowerCaseOf(first);
      let inner = 0;
      let next = 0;
      for (const limit = first & CJK ? at : length; at < limit; at++) {
        next = describeKnown(String.prototype.charCodeAt.call(text, at));
        if (!(next & ALPHANUMERIC)) break;
        inner |= next;
        ending = (ending << 5) ^ lowerCaseOf(next);
        hash = Math.imul(hash ^ lowerCaseOf(next), 0x01000193);
      }
      if (cell + 2 * ROW > cells.length) return NO_ROOM;
      sum = (Math.imul(sum, BASE) + (hash ^ (hash >>> 15))) | 0;
      cells[cell + START] = start;
      cells[cell + END] = at;
      cells[cell + TRAITS] =
        ((traits | inner) & ALL_TRAITS) | (inner & UPPER ? INNER_UPPER : 0) | ((ending & (ENDINGS - 1)) << 16);
      cells[cell + ROW + SUM] = sum;
      cell += ROW;
      // The character that ended the word has been looked up already.
      traits = next & GAP ? next : 0;
      if (traits) at++;
    }
    return cell / ROW;
  }
}

/** Rules out nearly all words, or runs of words, that are none of these phrases. Ask it with `Words.hash`. */
export function filterOfPhrases(phrases: Iterable<string>): HashFilter {
  const filter = new HashFilter();
  const words = new Words();
  for (const phrase of phrases) filter.add(words.split(phrase).hash(0, words.count));
  filter.seal();
  return filter;
}

/** Marks how each phrase ends, for `Words.nextEnding`. Its last word needs three letters, or is a CJK character. */
export function tableOfEndings(phrases: string[]): Uint8Array {
  const endings = new Uint8Array(ENDINGS);
  const words = new Words();
  for (const phrase of phrases) endings[words.split(phrase).ending(words.count - 1)] = 1;
  return endings;
}
