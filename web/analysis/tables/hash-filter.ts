import { IntRows } from './int-rows.ts';

const SMALL = 4096;

const bitsOf = (hash: number): number => (1 << hash) | (1 << (hash >>> 5)) | (1 << (hash >>> 10));

/**
 * A Bloom filter: it rules out nearly every hash that was not added, with one read from a table small enough to stay
 * in the processor's cache. Add all hashes, then seal it, then ask.
 */
export class HashFilter {
  /** Each hash, and its bits. */
  private added = new IntRows(2);
  private cells = new Int32Array(2);
  private shift = 31;

  /** A caller that chooses the bits itself reads them back with `bitsAt`. */
  add(hash: number, bits = bitsOf(hash)): void {
    this.added.set(this.added.push(hash), 1, bits);
  }

  seal(): void {
    const { added } = this;
    // 16 to 32 bits for each hash, and more where that costs little.
    this.shift = Math.min(26, Math.clz32(added.count) + (added.count < SMALL ? -1 : 1));
    this.cells = new Int32Array(2 ** (32 - this.shift));
    for (let row = 0; row < added.count; row++) {
      const cell = this.cellOf(added.get(row, 0));
      this.cells[cell] = (this.cells[cell] as number) | added.get(row, 1);
    }
    this.added = new IntRows(2);
  }

  mayHave(hash: number): boolean {
    const bits = bitsOf(hash);
    return (this.bitsAt(hash) & bits) === bits;
  }

  /** The bits that were added with a hash, and perhaps some others. */
  bitsAt(hash: number): number {
    return this.cells[this.cellOf(hash)] as number;
  }

  private cellOf(hash: number): number {
    return Math.imul(hash, 0x85ebca6b) >>> this.shift;
  }
}
