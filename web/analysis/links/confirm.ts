import type { Range } from '../../trace/model.ts';
import type { Reading } from '../text/readings.ts';
import type { Words } from '../text/words.ts';
import type { Fit, Ledger } from './ledger.ts';
import type { ValueTable } from './value-table.ts';
import { matchValue } from './values/compare.ts';
import { standingOf, tokenStanding } from './values/standing.ts';
import type { Value } from './values/value.ts';

/** Records each value of the table that one reading of a source holds. */
export function recordHeld(table: ValueTable, ledger: Ledger, reading: Reading, words: Words, rank: number): void {
  table.scan(words, false, (id, start, end) => {
    const isWanted = ledger.wants(id, rank, reading.encoded ? 'encoded' : 'exact');
    const held = isWanted ? confirmHeld(table.get(id), reading, start, end) : undefined;
    if (held) ledger.record(id, rank, held.range, held.fit);
    return true;
  });
}

/** Notes each value of the table that stands in one reading of what the agent wrote. */
export function recordWritten(table: ValueTable, ledger: Ledger, reading: Reading, words: Words, read: number): void {
  table.scan(words, true, (id, start, end) => {
    if (ledger.readWhenWritten(id) >= 0) return false;
    if (confirmWritten(table.get(id), reading, start, end)) ledger.noteWritten(id, read);
    return true;
  });
}

/** Checks a hit by hash in a source. The range that it returns is in the original text. */
export function confirmHeld(
  value: Value,
  reading: Reading,
  start: number,
  end: number,
): { range: Range; fit: Fit } | undefined {
  const range = matchValue(value, reading.text, start, end);
  const standing = range && standingOf(value, reading.text, range.start, range.end);
  return standing && { range: reading.locate(range.start, range.end), fit: reading.encoded ? 'encoded' : standing };
}

/** Checks a hit by hash in the agent's own text, where any mention shows that it knew the value. */
function confirmWritten(value: Value, { text }: Reading, start: number, end: number): boolean {
  const range = matchValue(value, text, start, end);
  return (
    range !== undefined &&
    (value.need === 'anywhere' || tokenStanding(value, text, range.start, range.end) !== undefined)
  );
}
