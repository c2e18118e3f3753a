import { readText } from '../../trace/fields.ts';
import { READ_TEXT, type Run } from '../../trace/model.ts';
import type { Link, Sighting } from './types.ts';

export function sightingsOf(run: Run, { value }: Link, limit: number): Sighting[] {
  const sightings = run.steps.flatMap((source, step) => {
    const start = readText(source).indexOf(value);
    return start < 0 ? [] : [{ step, field: READ_TEXT, start, end: start + value.length }];
  });
  return sightings.slice(0, limit);
}
