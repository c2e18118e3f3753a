import type { TFunction } from 'i18next';
import { labelFor } from '../labels.ts';
import type { Obstacle, Prepared } from '../prepare.ts';
import { leakInProse } from '../redaction/check.ts';
import { reportOf } from './report.ts';
import { addressesCsv, findingsCsv, stepsCsv } from './tables.ts';

const WRITERS = { markdown: reportOf, steps: stepsCsv, addresses: addressesCsv, findings: findingsCsv };
export type TextFormat = keyof typeof WRITERS;

/** A report or a table of a view, checked once more as written. */
export function writeText(prepared: Prepared, format: TextFormat, t: TFunction): string | Obstacle {
  if (prepared.obstacle) return prepared.obstacle;
  const text = WRITERS[format](prepared.document, t);
  const hidden = leakInProse(text, prepared.hidden.values);
  return hidden ? { code: 'leak', item: labelFor(hidden) } : text;
}
