export function doubled(cells: Int32Array): Int32Array<ArrayBuffer> {
  const more = new Int32Array(cells.length * 2);
  more.set(cells);
  return more;
}

/** A growing table of integers. Millions of rows cost the garbage collector nothing. */
export class IntRows {
  count = 0;
  private readonly width: number;
  private cells = new Int32Array(16);

  constructor(width: number) {
    this.width = width;
  }

  /** Adds a row of zeros and returns its index. */
  add(): number {
    if ((this.count + 1) * this.width > this.cells.length) this.cells = doubled(this.cells);
    return this.count++;
  }

  /** Adds a row that starts with this number, and returns its index. */
  push(first: number): number {
    const row = this.add();
    this.set(row, 0, first);
    return row;
  }

  get(row: number, column: number): number {
    return this.cells[row * this.width + column] as number;
  }

  set(row: number, column: number, value: number): void {
    this.cells[row * this.width + column] = value;
  }
}
