import type { Field } from '../../trace/fields.ts';
import type { FieldRange } from '../../trace/model.ts';
import type { Reading } from '../text/readings.ts';
import type { Words } from '../text/words.ts';
import type { Fit } from './ledger.ts';
import type { ValueTable } from './value-table.ts';
import { findValues } from './values/find-values.ts';
import type { Value } from './values/value.ts';

/** One place where the agent wrote a value. */
export interface Use extends FieldRange {
  value: Value;
  fit: Fit;
  /** It is a piece of a URL, path or email. */
  isPart: boolean;
}

/** Booleans, null and very short texts hold no value. */
export const mayHoldValue = ({ value, text }: Field): boolean =>
  text.length >= 3 && (typeof value === 'string' || typeof value === 'number');

/** Adds the values of one reading of a field to the table, and their uses to `uses`. */
export function collectUses(table: ValueTable, reading: Reading, words: Words, field: number, uses: Use[]): void {
  findValues(words, (from, to, grade, isPart) => {
    const value = table.add(words, from, to, grade);
    if (!value) return;
    const { start, end } = reading.locate(from, to);
    uses.push({ field, start, end, value, fit: fitOf(reading, isPart), isPart });
  });
}

export const fitOf = ({ encoded }: Reading, isPart: boolean): Fit => (encoded ? 'encoded' : isPart ? 'part' : 'exact');
