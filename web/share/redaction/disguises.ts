import { toBase32 } from '@exodus/bytes/base32.js';
import { toHex } from '@exodus/bytes/hex.js';
import { HashFilter } from '../../analysis/tables/hash-filter.ts';
import { addTo } from '../../common/groups.ts';
import type { Hit } from './value-finder.ts';

/** With fewer letters and digits, a value could be spelled by chance across some words. */
const MIN_LENGTH = 12;
/** Each letter shifts the hash by four bits, so this many make it up. */
const TAIL_LENGTH = 8;
/** The most characters that may stand between two letters. */
const MAX_GAP = 8;

/** ASCII, its full-width forms, and the second UTF-16 unit of the invisible tag characters (U+E0000 and on). */
const ALPHABET_STARTS = [0, 0xfee0, 0xdc00];
/** For a letter or digit its ASCII code in lower case, and 0 for all else. */
const LETTERS = new Uint8Array(0x10000);
for (const letter of '0123456789abcdefghijklmnopqrstuvwxyz') {
  for (const form of [letter, letter.toUpperCase()]) {
    for (const start of ALPHABET_STARTS) LETTERS[start + form.charCodeAt(0)] = letter.charCodeAt(0);
  }
}

const letterAt = (text: string, at: number): number => LETTERS[String.prototype.charCodeAt.call(text, at)] as number;
const lettersOf = (text: string): string => text.replace(/[^a-z\d]/gi, '').toLowerCase();

function disguisesOf(value: string): string[] {
  const letters = lettersOf(value);
  if (letters.length < MIN_LENGTH) return [];
  const bytes = new TextEncoder().encode(value);
  return [letters, [...letters].reverse().join(''), toHex(bytes), lettersOf(toBase32(bytes))];
}

/** Where `letters` begin, if the last of them stands just before `end`. */
function startOf(letters: string, text: string, end: number): number | undefined {
  let left = letters.length;
  for (let at = end - 1, gap = 0; at >= 0 && gap <= MAX_GAP; at--) {
    const letter = letterAt(text, at);
    gap = letter === 0 ? gap + 1 : 0;
    if (letter !== 0 && letter !== letters.charCodeAt(--left)) return undefined;
    if (left === 0) return at;
  }
  return undefined;
}

/**
 * Finds whole values as an injected instruction has them written to pass a filter: spaced out, cut into the labels of
 * a host name, backwards, in base32, or in invisible characters.
 */
export class DisguiseFinder<Owner> {
  readonly #byTail = new Map<number, [letters: string, owner: Owner][]>();
  readonly #tails = new HashFilter();

  constructor(owners: Map<string, Owner>) {
    for (const [value, owner] of owners) for (const letters of disguisesOf(value)) this.#add(letters, owner);
    this.#tails.seal();
  }

  #add(letters: string, owner: Owner): void {
    let tail = 0;
    for (let at = letters.length - TAIL_LENGTH; at < letters.length; at++) tail = (tail << 4) ^ letterAt(letters, at);
    addTo(this.#byTail, tail, [letters, owner]);
    this.#tails.add(tail);
  }

  hitsIn(text: string): Hit<Owner>[] {
    const hits: Hit<Owner>[] = [];
    const length = this.#byTail.size > 0 ? text.length : 0;
    for (let end = 1, tail = 0; end <= length; end++) {
      const letter = letterAt(text, end - 1);
      if (letter === 0) continue;
      tail = (tail << 4) ^ letter;
      if (this.#tails.mayHave(tail)) this.#confirm(text, end, tail, hits);
    }
    return hits;
  }

  #confirm(text: string, end: number, tail: number, hits: Hit<Owner>[]): void {
    for (const [letters, owner] of this.#byTail.get(tail) ?? []) {
      const start = startOf(letters, text, end);
      if (start === undefined) continue;
      const isInPair = (text.codePointAt(start - 1) ?? 0) > 0xffff;
      hits.push({ start: isInPair ? start - 1 : start, end, owner });
    }
  }
}
