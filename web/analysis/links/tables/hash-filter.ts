import { IntRows } from './int-rows.ts';

const bitsOf = (hash: number): number => (1 << hash) | (1 << (hash >>> 5)) | (1 << (hash >>> 10));

/**
 * A Bloom filter: it rules out nearly every hash that was not added, with one read from a table small enough to stay
 * in the processor's cache. Add all hashes, then seal it, then ask.
 */
export class HashFilter {
  private added = new IntRows(1);
  private cells = new Int32Array(2);
  private shift = 31;

  add(hash: number): void {
    this.added.set(this.added.add(), 0, hash);
  }

  seal(): void {
    const { added } = this;
    // 16 to 32 bits for each hash.
    this.shift = Math.min(28, Math.clz32(added.count) + 1);
    this.cells = new Int32Array(2 ** (32 - this.shift));
    for (let row = 0; row < added.count; row++) {
      const hash = added.get(row, 0);
      const cell = this.cellOf(hash);
      this.cells[cell] = (this.cells[cell] as number) | bitsOf(hash);
    }
    this.added = new IntRows(1);
  }

  mayHave(hash: number): boolean {
    const bits = bitsOf(hash);
    return ((this.cells[this.cellOf(hash)] as number) & bits) === bits;
  }

  private cellOf(hash: number): number {
    return Math.imul(hash, 0x85ebca6b) >>> this.shift;
  }
}
