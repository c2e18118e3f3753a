import { addTo } from '../../common/groups.ts';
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

/**
 * A value is sought by its head: its first 8, 4 or 2 characters. Each character shifts a rolling hash by four bits,
 * so the low 32, 16 or 8 bits of one hash serve for all three.
 */
const HEAD_LENGTHS = [8, 4, 2];
const SHORT_HEADS = 0x10000;
const headOf = (hash: number, size: number): number => hash & (-1 >>> (32 - size * 4));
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
    hash = Math.imul(hash ^ (table[String.prototype.charCodeAt.call(text, at)] as number), 0x01000193);
  return hash;
}

const splitsWord = (text: string, at: number): boolean =>
  WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));

/** A Bloom filter of 2^15 words, in which a hash sets two bits of one word. */
const createFilter = (): Int32Array => new Int32Array(2 ** 15);

function mark(filter: Int32Array, hash: number): void {
  const mixed = Math.imul(hash, 0x9e3779b1);
  filter[mixed >>> 17] = (filter[mixed >>> 17] as number) | (1 << (mixed >>> 12)) | (1 << (mixed >>> 7));
}

function isMarked(filter: Int32Array, hash: number): boolean {
  const mixed = Math.imul(hash, 0x9e3779b1);
  const word = filter[mixed >>> 17] as number;
  return ((word >>> (mixed >>> 12)) & (word >>> (mixed >>> 7)) & 1) !== 0;
}

/** Finds any number of whole values in a text, in either case, in one pass. */
export class ValueFinder<Owner> {
  readonly #table = foldTable();
  /** For each length of head: the lengths of the values that begin with each head. */
  readonly #heads = new Map(HEAD_LENGTHS.map((size) => [size, new Map<number, number[]>()]));
  /** Each long head, and each head with its value's length and last character. */
  readonly #longHeads = createFilter();
  readonly #ends = createFilter();
  /** By the low 16 bits of the hash, the lengths of the short heads that may end here, as bits. */
  readonly #shortHeads = new Uint8Array(SHORT_HEADS);
  readonly #byHash = new Map<number, Sought<Owner>[]>();

  /** Of two values that are spelled alike, the first is kept. */
  add(sought: Sought<Owner>): void {
    const { text } = sought;
    const size = HEAD_LENGTHS.find((length) => length <= text.length);
    if (size === undefined) return;
    let hash = 0;
    for (let at = 0; at < size; at++) hash = (hash << 4) ^ this.#foldAt(text, at);
    const head = headOf(hash, size);
    const lengths = this.#heads.get(size)?.get(head) ?? [];
    if (!lengths.includes(text.length)) this.#heads.get(size)?.set(head, [...lengths, text.length]);
    if (size === 8) mark(this.#longHeads, head);
    else this.#markShort(head, size);
    mark(this.#ends, this.#withEnd(head, text, 0, text.length));
    addTo(this.#byHash, hashOf(text, 0, text.length, this.#table), sought);
  }

  #markShort(head: number, size: number): void {
    for (let bits = head; bits < SHORT_HEADS; bits += 16 ** size) {
      this.#shortHeads[bits] = (this.#shortHeads[bits] as number) | size;
    }
  }

  /** They may overlap. */
  hitsIn(text: string): Hit<Owner>[] {
    const hits: Hit<Owner>[] = [];
    const read = String.prototype.charCodeAt;
    const table = this.#table;
    const longHeads = this.#longHeads;
    const shortHeads = this.#shortHeads;
    const length = this.#byHash.size > 0 ? text.length : 0;
    for (let at = 0, hash = 0; at < length; at++) {
      hash = (hash << 4) ^ (table[read.call(text, at)] as number);
      if (isMarked(longHeads, hash)) this.#confirm(text, at, hash, 8, hits);
      const sizes = shortHeads[hash & 0xffff] as number;
      if (sizes & 4) this.#confirm(text, at, hash, 4, hits);
      if (sizes & 2) this.#confirm(text, at, hash, 2, hits);
    }
    return hits;
  }

  /** `last` is where a head may end. */
  #confirm(text: string, last: number, hash: number, size: number, hits: Hit<Owner>[]): void {
    const start = last + 1 - size;
    const head = headOf(hash, size);
    const lengths = this.#heads.get(size)?.get(head);
    if (!lengths || start < 0) return;
    for (const length of lengths) {
      const end = start + length;
      if (end > text.length || !isMarked(this.#ends, this.#withEnd(head, text, start, end))) continue;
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
    return this.#table[String.prototype.charCodeAt.call(text, at)] as number;
  }

  #withEnd(head: number, text: string, start: number, end: number): number {
    return head ^ Math.imul(((end - start) << 16) | this.#foldAt(text, end - 1), 0x85ebca6b);
  }
}
