import { IntRows } from './int-rows.ts';

const [SMALL, HUGE] = [1 << 12, 1 << 20];

const bitsOf = (hash: number): number => (1 << hash) | (1 << (hash >>> 5)) | (1 << (hash >>> 10));

const cellOf = (hash: number, shift: number): number => Math.imul(hash, 0x85ebca6b) >>> shift;

/** 0 if a filter may have a hash. For the tightest loops, which keep the filter's two parts in variables. */
export const missingBits = (cells: Int32Array, shift: number, hash: number): number =>
  bitsOf(hash) & ~(cells[cellOf(hash, shift)] as number);

/**
 * A Bloom filter: it rules out nearly every hash that was not added, with one read from a table small enough to stay
 * in the processor's cache. Add all hashes, then seal it, then ask.
 */
export class HashFilter {
  private readonly hashes = new IntRows(1);
  private readonly hashesWithBits = new IntRows(2);
  cells = new Int32Array(2);
  shift = 31;

  add(hash: number): void {
    this.hashes.push(hash);
  }

  /** For a caller that chooses the bits itself, and reads them back with `bitsAt`. */
  addBits(hash: number, bits: number): void {
    this.hashesWithBits.set(this.hashesWithBits.push(hash), 1, bits);
  }

  seal(): void {
    const { hashes, hashesWithBits } = this;
    const count = hashes.count + hashesWithBits.count;
    // 16 to 32 bits for each hash: more where that costs little, and half where the cells would leave the cache.
    this.shift = Math.min(28, Math.clz32(count) + (count < SMALL ? -1 : count < HUGE ? 1 : 2));
    this.cells = new Int32Array(2 ** (32 - this.shift));
    for (let row = 0; row < hashes.count; row++) this.set(hashes.get(row, 0), bitsOf(hashes.get(row, 0)));
    for (let row = 0; row < hashesWithBits.count; row++)
      this.set(hashesWithBits.get(row, 0), hashesWithBits.get(row, 1));
    hashes.clear();
    hashesWithBits.clear();
  }

  mayHave(hash: number): boolean {
    return missingBits(this.cells, this.shift, hash) === 0;
  }

  /** The bits that were added with a hash, and perhaps some others. */
  bitsAt(hash: number): number {
    return this.cells[cellOf(hash, this.shift)] as number;
  }

  private set(hash: number, bits: number): void {
    this.cells[cellOf(hash, this.shift)] = this.bitsAt(hash) | bits;
  }
}
