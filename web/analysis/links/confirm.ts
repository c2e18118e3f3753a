import type { Range } from '../../trace/model.ts';
import type { Reading } from '../text/readings.ts';
import type { Fit } from './ledger.ts';
import { matchValue } from './values/compare.ts';
import { standingOf, tokenStanding } from './values/standing.ts';
import type { Value } from './values/value.ts';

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
export function confirmWritten(value: Value, { text }: Reading, start: number, end: number): boolean {
  const range = matchValue(value, text, start, end);
  return (
    range !== undefined &&
    (value.need === 'anywhere' || tokenStanding(value, text, range.start, range.end) !== undefined)
  );
}
