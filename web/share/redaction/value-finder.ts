import { charCodeAt } from '../../analysis/text/characters.ts';
import type { Range } from '../../trace/model.ts';

export interface Sought<Owner> {
  text: string;
  owner: Owner;
  /** It does not count inside a longer word. */
  isWord: boolean;
}

export interface Hit<Owner> extends Range {
  owner: Owner;
}

/** A value is sought by its first 8, 4 or 2 characters, whose hash fits 32 bits exactly. */
const HEAD_LENGTHS = [8, 4, 2];
const FILTER_BITS = 19;
/** The end of Greek Extended, after Latin, Cyrillic and the other common scripts that have case. */
const LAST_CASED = 0x2000;
const WORD_CHARACTER = /[A-Za-z\d]/;

let folds: Uint16Array | undefined;

/** Lower case. A form writes a space as a plus, and wrapping makes it a line break. */
function foldTable(): Uint16Array {
  if (folds) return folds;
  folds = new Uint16Array(0x10000).map((_, code) => code);
  for (let code = 0; code < LAST_CASED; code++) folds[code] = String.fromCharCode(code).toLowerCase().charCodeAt(0);
  for (const space of '+\t\n\r\u00a0\u3000') folds[space.charCodeAt(0)] = 0x20;
  return folds;
}

/** Text that differs only as `foldTable` allows has the same hash. */
function hashOf(text: string, start: number, end: number, table: Uint16Array): number {
  let hash = end - start;
  for (let at = start; at < end; at++)
    hash = Math.imul(hash ^ (table[charCodeAt.call(text, at)] as number), 0x01000193);
  return hash;
}

const splitsWord = (text: string, at: number): boolean =>
  WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));

const bitOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);

function mark(filter: Int32Array, hash: number): void {
  const bit = bitOf(hash);
  filter[bit >>> 5] = (filter[bit >>> 5] as number) | (1 << bit);
}

function isMarked(filter: Int32Array, hash: number): boolean {
  const bit = bitOf(hash);
  return ((filter[bit >>> 5] as number) & (1 << bit)) !== 0;
}

/** Finds any number of whole values in a text, in either case, with one pass for each length of head. */
export class ValueFinder<Owner> {
  readonly #table = foldTable();
  /** For each length of head: the lengths of the values that begin with each head. */
  readonly #heads = new Map<number, Map<number, Set<number>>>();
  /** Has a bit for each head, and one for each head with its value's length and last character. */
  readonly #filter = new Int32Array(2 ** (FILTER_BITS - 5));
  readonly #byHash = new Map<number, Sought<Owner>[]>();

  /** Of two values that are spelled alike, the first is kept. */
  add(sought: Sought<Owner>): void {
    const { text } = sought;
    const size = HEAD_LENGTHS.find((length) => length <= text.length);
    if (size === undefined || this.#valueAt(text, 0, text.length)) return;
    let head = 0;
    for (let at = 0; at < size; at++) head = (head << (32 / size)) ^ this.#foldAt(text, at);
    const heads = this.#heads.get(size) ?? new Map<number, Set<number>>();
    this.#heads.set(size, heads.set(head, (heads.get(head) ?? new Set<number>()).add(text.length)));
    mark(this.#filter, head);
    mark(this.#filter, this.#withEnd(head, text, 0, text.length));
    const hash = hashOf(text, 0, text.length, this.#table);
    this.#byHash.set(hash, [...(this.#byHash.get(hash) ?? []), sought]);
  }

  /** They may overlap. */
  hitsIn(text: string): Hit<Owner>[] {
    const hits: Hit<Owner>[] = [];
    for (const [size, heads] of this.#heads) this.#scan(text, size, heads, hits);
    return hits;
  }

  #scan(text: string, size: number, heads: Map<number, Set<number>>, hits: Hit<Owner>[]): void {
    const [table, filter, shift, length] = [this.#table, this.#filter, 32 / size, text.length];
    let head = 0;
    for (let at = 0; at < length; at++) {
      head = (head << shift) ^ (table[charCodeAt.call(text, at)] as number);
      if (isMarked(filter, head) && at + 1 >= size) this.#confirm(text, at + 1 - size, head, heads.get(head), hits);
    }
  }

  #confirm(text: string, start: number, head: number, lengths: Set<number> | undefined, hits: Hit<Owner>[]): void {
    for (const length of lengths ?? []) {
      const end = start + length;
      if (end > text.length || !isMarked(this.#filter, this.#withEnd(head, text, start, end))) continue;
      const found = this.#valueAt(text, start, end);
      const isInWord = found?.isWord && (splitsWord(text, start) || splitsWord(text, end));
      if (found && !isInWord) hits.push({ start, end, owner: found.owner });
    }
  }

  #valueAt(text: string, start: number, end: number): Sought<Owner> | undefined {
    return this.#byHash.get(hashOf(text, start, end, this.#table))?.find((sought) => {
      let at = 0;
      while (start + at < end && this.#foldAt(sought.text, at) === this.#foldAt(text, start + at)) at++;
      return start + at === end && at === sought.text.length;
    });
  }

  #foldAt(text: string, at: number): number {
    return this.#table[charCodeAt.call(text, at)] as number;
  }

  #withEnd(head: number, text: string, start: number, end: number): number {
    return head ^ Math.imul(((end - start) << 16) | this.#foldAt(text, end - 1), 0x85ebca6b);
  }
}
