import { type Field, writtenFields } from '../../trace/fields.ts';
import type { Run } from '../../trace/model.ts';
import { visitReadings } from '../text/readings.ts';
import { firstWhere } from '../text/search.ts';
import { Words } from '../text/words.ts';
import type { Link, Provenance } from './types.ts';
import { findValues } from './values/find-values.ts';
import { mayHoldValue } from './written.ts';

const PLAIN_LENGTH = 40;

/** For each of a step's written fields, where its text came from. `links` are ordered by `to`. */
export function provenanceOf(run: Run, links: Link[], step: number): Provenance[] {
  const writer = run.steps[step];
  if (!writer) return [];
  const indexOfStep = (to: number): number => firstWhere(links.length, (index) => (links[index]?.to ?? to) >= to);
  const telling = new Map<number, Link>();
  for (const link of links.slice(indexOfStep(step), indexOfStep(step + 1))) {
    const best = telling.get(link.target.field);
    if (link.role !== 'repeat' && (!best || weightOf(link) > weightOf(best))) telling.set(link.target.field, link);
  }
  const words = new Words();
  return writtenFields(writer).map((field, index) => {
    const link = telling.get(index);
    if (!link) return isTraceable(field, words) ? 'agent' : 'plain';
    if (link.role === 'possible') return 'not-recorded';
    return run.steps[link.from]?.kind === 'prompt' ? 'prompt' : 'observation';
  });
}

/** The link that explains most of a field speaks for it; at equal length, one that was seen. */
const weightOf = ({ target, role }: Link): number => 2 * (target.end - target.start) + Number(role === 'origin');

/** Whether a source that held the field would have been linked. Any text of some length would, as a passage. */
function isTraceable(field: Field, words: Words): boolean {
  if (!mayHoldValue(field)) return false;
  if (field.text.length > PLAIN_LENGTH) return true;
  let found = false;
  visitReadings(field.text, words, () =>
    findValues(words, () => {
      found = true;
    }),
  );
  return found;
}
