import type { FieldRange } from '../../trace/model.ts';
import { IntRows } from '../tables/int-rows.ts';
import type { Reading } from '../text/readings.ts';
import type { Words } from '../text/words.ts';
import type { Ledger } from './ledger.ts';
import { ValueTable } from './value-table.ts';
import { findValues } from './values/find-values.ts';

/** One place where the agent wrote a value. */
export interface Use extends FieldRange {
  id: number;
  /** It is a piece of a URL, path or email. */
  isPart: boolean;
  encoded: boolean;
}

const [ID, FIELD, START, END, FLAGS] = [0, 1, 2, 3, 4];
const COLUMNS = 5;
const [IS_PART, ENCODED] = [1, 2];

/** Every use of a value in a run, step by step. Within a step, each whole value is followed by its parts. */
export class Uses {
  readonly table = new ValueTable();
  private readonly rows = new IntRows(COLUMNS);
  private readonly stepEnds: number[] = [];

  /** Adds those in one reading of a field of the current step. */
  collect(reading: Reading, words: Words, field: number): void {
    const { rows, table } = this;
    findValues(words, (from, to, grade, isPart) => {
      const id = table.add(words, from, to, grade);
      if (id === undefined) return;
      const { start, end } = reading.locate(from, to);
      const row = rows.push(id);
      rows.set(row, FIELD, field);
      rows.set(row, START, start);
      rows.set(row, END, end);
      rows.set(row, FLAGS, (isPart ? IS_PART : 0) | (reading.encoded ? ENCODED : 0));
    });
  }

  get count(): number {
    return this.rows.count;
  }

  /** Adds the uses from `first` up to `end` again, for a field of the current step that has the same text. */
  repeat(first: number, end: number, field: number): void {
    const { rows } = this;
    for (let earlier = first; earlier < end; earlier++) {
      const row = rows.add();
      for (let column = 0; column < COLUMNS; column++) rows.set(row, column, rows.get(earlier, column));
      rows.set(row, FIELD, field);
    }
  }

  endStep(): void {
    this.stepEnds.push(this.rows.count);
  }

  /** For each value, how many of the steps use it. */
  stepCounts(counts: (step: number) => boolean): Int32Array {
    const totals = new Int32Array(this.table.size);
    const lastSteps = new Int32Array(this.table.size).fill(-1);
    for (let step = 0, row = 0; row < this.rows.count; row++) {
      while (row >= (this.stepEnds[step] ?? 0)) step++;
      const id = this.rows.get(row, ID);
      if (lastSteps[id] !== step && counts(step)) totals[id] = (totals[id] ?? 0) + 1;
      lastSteps[id] = step;
    }
    return totals;
  }

  /** Where a whole has an origin, its parts have no more to tell, and are left out. */
  inStep(step: number, ledger: Ledger): Use[] {
    const { rows } = this;
    const uses: Use[] = [];
    let sourced: Use | undefined;
    for (let row = step ? (this.stepEnds[step - 1] ?? 0) : 0; row < (this.stepEnds[step] ?? 0); row++) {
      const field = rows.get(row, FIELD);
      const start = rows.get(row, START);
      const end = rows.get(row, END);
      const isPart = (rows.get(row, FLAGS) & IS_PART) !== 0;
      if (isPart && sourced?.field === field && sourced.start <= start && end <= sourced.end) continue;
      const use = { id: rows.get(row, ID), field, start, end, isPart, encoded: (rows.get(row, FLAGS) & ENCODED) !== 0 };
      if (!isPart) sourced = ledger.hasOrigin(use.id) ? use : undefined;
      uses.push(use);
    }
    return uses;
  }
}
