const NO_CELLS = new Int32Array(0);

/** Enough for a short run, since making a typed array costs more than filling one this size. */
const FIRST_CELLS = 512;

/** Fourfold, since memory costs nothing until it is written to, and copying does. */
export function grown(cells: Int32Array, atLeast = 0): Int32Array<ArrayBuffer> {
  const more = new Int32Array(Math.max(FIRST_CELLS, atLeast, cells.length * 4));
  more.set(cells);
  return more;
}

/** A growing table of integers. Millions of rows cost the garbage collector nothing. */
export class IntRows {
  count = 0;
  private readonly width: number;
  private cells = NO_CELLS;

  constructor(width: number) {
    this.width = width;
  }

  /** Adds rows and returns the index of the first. A row that was never used holds zeros. */
  add(rows = 1): number {
    const first = this.count;
    this.count += rows;
    if (this.count * this.width > this.cells.length) this.cells = grown(this.cells, this.count * this.width);
    return first;
  }

  /** Adds a row that starts with this number, and returns its index. */
  push(first: number): number {
    const row = this.add();
    this.set(row, 0, first);
    return row;
  }

  /** For the tightest loops: room for this many rows, to be written from the start. Set `count` afterwards. */
  rewrite(rows: number): Int32Array {
    this.count = 0;
    this.add(rows);
    return this.cells;
  }

  /** Drops all rows and frees their memory. To refill the same memory, set `count` to 0. */
  clear(): void {
    this.count = 0;
    this.cells = NO_CELLS;
  }

  get(row: number, column: number): number {
    return this.cells[row * this.width + column] as number;
  }

  set(row: number, column: number, value: number): void {
    this.cells[row * this.width + column] = value;
  }
}
