import type { Step } from '../trace/model.ts';

/** The steps on show, in time order, with calls of one turn side by side. */
export interface Rows {
  count: number;
  /** Row `r` holds `steps[starts[r]]` up to `steps[starts[r + 1]]`. */
  steps: Int32Array;
  starts: Int32Array;
  /** A folded step counts towards the row before it. */
  rowOf: Int32Array;
}

export const inOneTurn = (a: Step | undefined, b: Step | undefined): boolean =>
  a?.kind === 'call' && b?.kind === 'call' && a.turn === b.turn && a.agent === b.agent;

export function arrangeRows(all: Step[], cardsPerRow: number, shown?: Uint8Array): Rows {
  const steps = new Int32Array(all.length);
  const starts = new Int32Array(all.length + 1);
  const rowOf = new Int32Array(all.length);
  let count = 0;
  let placed = 0;
  let previous: Step | undefined;
  for (let index = 0; index < all.length; index++) {
    if (!shown || shown[index]) {
      const hasRoom = placed - (starts[count - 1] ?? 0) < cardsPerRow;
      if (!hasRoom || !inOneTurn(previous, all[index])) starts[count++] = placed;
      steps[placed++] = index;
      previous = all[index];
    }
    rowOf[index] = Math.max(0, count - 1);
  }
  starts[count] = placed;
  return { count, steps, starts, rowOf };
}

export const stepsInRow = ({ steps, starts }: Rows, row: number): number[] =>
  Array.from(steps.subarray(starts[row] ?? 0, starts[row + 1] ?? 0));

export const firstInRow = ({ steps, starts }: Rows, row: number): number => steps[starts[row] ?? 0] ?? 0;
export const lastInRow = ({ steps, starts }: Rows, row: number): number => steps[(starts[row + 1] ?? 0) - 1] ?? -1;

export const rowSpan = ({ rowOf }: Rows, edge: { from: number; to: number }): number =>
  (rowOf[edge.to] ?? 0) - (rowOf[edge.from] ?? 0);

/** How many steps are folded away between this row and the one before. */
export const foldedBefore = (rows: Rows, row: number): number =>
  firstInRow(rows, row) - (row === 0 ? 0 : lastInRow(rows, row - 1) + 1);
