import { HashFilter } from '../tables/hash-filter.ts';
import { HashIndex } from '../tables/hash-index.ts';

/** A piece of a secret is recognised from this many characters. */
export const WINDOW = 8;

/** One byte a character, the same for both cases and for both alphabets of base64. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) =>
  String.fromCharCode(code).toLowerCase().replace('-', '+').replace('_', '/').charCodeAt(0),
);
const fold = (code: number): number => (code < 128 ? (FOLDED[code] as number) : 128 | ((code ^ (code >> 7)) & 127));

/** With the low half, this still tells the high half. */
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
  /** From a window to the owner plus one. */
  readonly #owners = new HashIndex();
  /** Spares nearly every window of a text the look-up. */
  readonly #filter = new HashFilter();

  /** Adds every `stride`th window of a text, and its last. A window keeps its first owner. */
  add(text: string, owner: number, stride: number): void {
    let high = 0;
    let low = 0;
    for (let end = 1; end <= text.length; end++) {
      high = (high << 8) | (low >>> 24);
      low = (low << 8) | fold(String.prototype.charCodeAt.call(text, end - 1));
      if (end < WINDOW || (end % stride !== 0 && end < text.length)) continue;
      if (this.#owners.get(hashOf(high, low), low)) continue;
      this.#owners.set(hashOf(high, low), low, owner + 1);
      this.#filter.add(hashOf(high, low));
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
      low = (low << 8) | fold(String.prototype.charCodeAt.call(text, end - 1));
      if (!filter.mayHave(hashOf(high, low))) continue;
      const owner = this.#owners.get(hashOf(high, low), low) - 1;
      if (owner < 0 || end < WINDOW) continue;
      const last = stretches.at(-1);
      if (last && last.end > end - WINDOW) {
        last.end = end;
        last.owner = owner;
      } else stretches.push({ start: end - WINDOW, end, owner });
    }
    return stretches;
  }
}
