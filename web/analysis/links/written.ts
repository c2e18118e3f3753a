import type { Field } from '../../trace/fields.ts';
import { IntRows } from '../tables/int-rows.ts';

/** Booleans, null and very short texts hold no value. */
export const mayHoldValue = ({ value, text }: Field): boolean =>
  text.length >= 3 && (typeof value === 'string' || typeof value === 'number');

const [FIELD, LENGTH] = [0, 1];

/** The texts that the agent wrote, kept side by side for a later pass, since walking arguments is slow. */
export class WrittenTexts {
  private readonly texts: string[] = [];
  private readonly rows = new IntRows(2);
  private readonly stepEnds = new IntRows(1);

  /** Adds one to the current step. */
  add(field: number, text: string): void {
    this.rows.set(this.rows.push(field), LENGTH, text.length);
    this.texts.push(text);
  }

  endStep(): void {
    this.stepEnds.push(this.rows.count);
  }

  /** Gets the length as well, so that a text which is passed over need not be fetched from memory. */
  visit(step: number, visit: (field: number, text: string, length: number) => void): void {
    const { rows, stepEnds } = this;
    for (let row = step ? stepEnds.get(step - 1, 0) : 0; row < stepEnds.get(step, 0); row++) {
      visit(rows.get(row, FIELD), this.texts[row] as string, rows.get(row, LENGTH));
    }
  }
}
