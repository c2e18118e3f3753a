import type { Step } from '../../trace/model.ts';
import { IntRows } from '../tables/int-rows.ts';
import { textsWrittenIn } from './reader.ts';

const [FIELD, LENGTH] = [0, 1];

/** The texts that the agent wrote, side by side: two passes go through them, and walking arguments is slow. */
export class WrittenTexts {
  private readonly texts: string[] = [];
  private readonly rows = new IntRows(2);
  private readonly stepStarts = new IntRows(1);

  constructor(steps: Step[]) {
    for (const step of steps) {
      this.stepStarts.push(this.rows.count);
      for (const { field, text } of textsWrittenIn(step)) {
        this.rows.set(this.rows.push(field), LENGTH, text.length);
        this.texts.push(text);
      }
    }
    this.stepStarts.push(this.rows.count);
  }

  /** Gets the length as well, so that a text which is passed over need not be fetched from memory. */
  visit(step: number, visit: (field: number, text: string, length: number) => void): void {
    const { rows, stepStarts } = this;
    for (let row = stepStarts.get(step, 0); row < stepStarts.get(step + 1, 0); row++) {
      visit(rows.get(row, FIELD), this.texts[row] as string, rows.get(row, LENGTH));
    }
  }
}
