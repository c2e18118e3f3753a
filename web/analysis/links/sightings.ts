import { readText, writtenFields } from '../../trace/fields.ts';
import { type Range, READ_TEXT, type Run } from '../../trace/model.ts';
import { encodingsOf } from '../text/encodings.ts';
import { visitReadings } from '../text/readings.ts';
import { Words } from '../text/words.ts';
import { confirmHeld } from './confirm.ts';
import type { Link, Sighting } from './types.ts';
import { ValueTable } from './value-table.ts';
import { findValues } from './values/find-values.ts';
import { GRADES } from './values/grade.ts';
import type { Grade } from './values/value.ts';

/**
 * Every further text of the run that holds a link's value, read or written, in step order. Each text counts once, and
 * the link's own two ends are left out.
 */
export function sightingsOf(run: Run, link: Link, limit: number): Sighting[] {
  const search = searchFor(link);
  const sightings: Sighting[] = [];
  for (const [index, step] of run.steps.entries()) {
    if (sightings.length >= limit) break;
    const look = (field: number, text: string): void => {
      const isOwnEnd = field === READ_TEXT ? index === link.from : index === link.to && field === link.target.field;
      const range = isOwnEnd ? undefined : search(text);
      if (range) sightings.push({ step: index, field, ...range });
    };
    for (const [field, { text }] of writtenFields(step).entries()) look(field, text);
    look(READ_TEXT, readText(step));
  }
  return sightings.slice(0, limit);
}

function searchFor({ value, match }: Link): (text: string) => Range | undefined {
  const words = new Words().split(value);
  const table = new ValueTable();
  const id = table.add(words, 0, value.length, gradeOfWhole(words));
  if (id === undefined) return () => undefined;
  const wanted = { ...table.get(id), loose: match === 'passage' };
  table.seal();
  const hint = hintOf(words);
  return (text) => {
    let found: Range | undefined;
    if (!hint.test(text)) return found;
    visitReadings(text, words, (reading) =>
      table.scan(words, true, (_, start, end) => {
        found ??= confirmHeld(wanted, reading, start, end)?.range;
        return true;
      }),
    );
    return found;
  };
}

/** Once a value is linked, a mention in a sentence is worth listing too. */
function gradeOfWhole(words: Words): Grade {
  let whole: Grade = GRADES.name;
  findValues(words, (start, end, grade) => {
    if (end - start === words.text.length && grade.need === 'token') whole = grade;
  });
  return whole;
}

const MAX_HINT = 24;

/** Matches a telling word of the value in every encoding, so that most texts need not be split into words. */
function hintOf(words: Words): RegExp {
  let word = '';
  for (let index = 0; index < words.count; index++) {
    const next = words.text.slice(words.start(index), words.end(index));
    if (tellingLength(next) >= tellingLength(word)) word = next;
  }
  word = word.slice(0, MAX_HINT);
  const [hex = '', ...base64] = encodingsOf(word);
  const encodings = [hex.replace(/..(?!$)/g, '$&%?'), ...base64.map((digits) => digits.replace(/[+/]/g, '.'))];
  const escapes = hex.length > 2 * word.length ? ['\\\\[ux]', '&#?\\w{2,8};'] : [];
  return new RegExp([word, ...encodings, ...escapes].join('|'), 'i');
}

const tellingLength = (word: string): number => word.length * (/\d/.test(word) ? 2 : 1);
