import { HashFilter } from '../tables/hash-filter.ts';
import { charCodeAt } from '../text/characters.ts';

/** A piece of a secret is recognised from this many characters. */
export const WINDOW = 8;

/** One byte a character, the same for both cases and for both alphabets of base64. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) =>
  String.fromCharCode(code).toLowerCase().replace('-', '+').replace('_', '/').charCodeAt(0),
);
const fold = (code: number): number => (code < 128 ? (FOLDED[code] as number) : 128 | ((code ^ (code >> 7)) & 127));

const hashOf = (high: number, low: number): number => Math.imul(Math.imul(high, 0x85ebca6b) ^ low, 0x9e3779b1);

/** A stretch of text in which every window is a known one. */
export interface Stretch {
  start: number;
  end: number;
  /** The owner of its last window, since tokens of one issuer share their first. */
  owner: number;
}

/**
 * A set of eight-character windows, each held exactly as two 32-bit halves, so that any number of secrets is sought in
 * one pass over a text.
 */
export class Windows {
  /** Open addressing, three numbers a slot: the two halves, and the owner plus one. */
  readonly #slots: Int32Array;
  readonly #shift: number;
  /** Spares nearly every window of a text the look-up. */
  readonly #filter = new HashFilter();

  constructor(capacity: number) {
    const bits = Math.max(12, Math.ceil(Math.log2(capacity * 1.5 + 1)));
    this.#slots = new Int32Array(3 * 2 ** bits);
    this.#shift = 32 - bits;
  }

  /** Adds every `stride`th window of a text, and its last. A window keeps its first owner. */
  add(text: string, owner: number, stride: number): void {
    let high = 0;
    let low = 0;
    for (let end = 1; end <= text.length; end++) {
      high = (high << 8) | (low >>> 24);
      low = (low << 8) | fold(charCodeAt.call(text, end - 1));
      if (end < WINDOW || (end % stride !== 0 && end < text.length)) continue;
      const slot = this.#slotOf(high, low);
      this.#filter.add(hashOf(high, low));
      this.#slots[slot] = high;
      this.#slots[slot + 1] = low;
      this.#slots[slot + 2] ||= owner + 1;
    }
  }

  /** Call it after the last `add`. */
  seal(): void {
    this.#filter.seal();
  }

  stretchesIn(text: string): Stretch[] {
    const stretches: Stretch[] = [];
    const { length } = text;
    const filter = this.#filter;
    let high = 0;
    let low = 0;
    for (let end = 1; end <= length; end++) {
      high = (high << 8) | (low >>> 24);
      low = (low << 8) | fold(charCodeAt.call(text, end - 1));
      if (!filter.mayHave(hashOf(high, low))) continue;
      const owner = (this.#slots[this.#slotOf(high, low) + 2] as number) - 1;
      if (owner < 0 || end < WINDOW) continue;
      const last = stretches.at(-1);
      if (last && last.end > end - WINDOW) {
        last.end = end;
        last.owner = owner;
      } else stretches.push({ start: end - WINDOW, end, owner });
    }
    return stretches;
  }

  /** The slot that holds the window, or the free one where it belongs. */
  #slotOf(high: number, low: number): number {
    const slots = this.#slots;
    let slot = (hashOf(high, low) >>> this.#shift) * 3;
    while (slots[slot + 2] !== 0 && (slots[slot] !== high || slots[slot + 1] !== low)) slot = (slot + 3) % slots.length;
    return slot;
  }
}
