import type { Reading } from '../text/readings.ts';
import type { Words } from '../text/words.ts';
import { type Held, Ledger } from './ledger.ts';
import type { Source } from './sources.ts';
import type { ValueTable } from './value-table.ts';
import { matchValue } from './values/compare.ts';
import { standingOf, tokenStanding } from './values/standing.ts';
import type { Value } from './values/value.ts';

/** An empty ledger for the values of a table. */
export const ledgerFor = (table: ValueTable, sources: Source[]): Ledger =>
  new Ledger(sources, (id, text, start, end) => heldIn(table.get(id), text, start, end));

/** Records each value of the table that one reading of a source holds. */
export function recordHeld(table: ValueTable, ledger: Ledger, reading: Reading, words: Words, rank: number): void {
  const mayDefer = ledger.mayDefer(reading, rank);
  table.scan(words, false, (id, start, end) => {
    if (mayDefer && ledger.defer(id, rank, start, end)) return true;
    const isWanted = ledger.wants(id, rank, reading.encoded ? 'encoded' : 'exact');
    const held = isWanted ? confirmHeld(table.get(id), reading, start, end) : undefined;
    if (held) ledger.record(id, rank, held.range, held.fit);
    return true;
  });
}

/** Notes each value of the table that stands in one reading of what the agent wrote. */
export function recordWritten(table: ValueTable, ledger: Ledger, reading: Reading, words: Words, read: number): void {
  table.scan(words, true, (id, start, end) => {
    if (ledger.wasWritten(id, read)) return false;
    if (confirmWritten(table.get(id), reading, start, end)) ledger.noteWritten(id, read);
    return true;
  });
}

/** Checks a hit by hash in a source. The range that it returns is in the original text. */
export function confirmHeld(value: Value, reading: Reading, start: number, end: number): Held | undefined {
  const held = heldIn(value, reading.text, start, end);
  return (
    held && { range: reading.locate(held.range.start, held.range.end), fit: reading.encoded ? 'encoded' : held.fit }
  );
}

function heldIn(value: Value, text: string, start: number, end: number): Held | undefined {
  const range = matchValue(value, text, start, end);
  const fit = range && standingOf(value, text, range.start, range.end);
  return fit && { range, fit };
}

/** Checks a hit by hash in the agent's own text, where any mention shows that it knew the value. */
function confirmWritten(value: Value, { text }: Reading, start: number, end: number): boolean {
  const range = matchValue(value, text, start, end);
  return (
    range !== undefined &&
    (value.need === 'anywhere' || tokenStanding(value, text, range.start, range.end) !== undefined)
  );
}
