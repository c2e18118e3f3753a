import { visitReadings } from '../text/readings.ts';
import { firstWhere } from '../text/search.ts';
import { Words } from '../text/words.ts';
import { ledgerFor, recordHeld } from './confirm.ts';
import type { Holding } from './ledger.ts';
import type { Source } from './sources.ts';
import type { Unsourced } from './unsourced.ts';
import { ValueTable } from './value-table.ts';
import { findValues } from './values/find-values.ts';
import { allCommon, GRADES } from './values/grade.ts';
import type { Grade } from './values/value.ts';

/** For each URL or id, the latest cut-off source that the model had read and that holds a part of it. */
export function findSharedParts(
  unsourced: Unsourced[],
  sources: Source[],
  isCutOff: (source: Source) => boolean,
): (Holding | undefined)[] {
  const words = new Words();
  const table = new ValueTable();
  const partsOfEach = unsourced.map(({ text }) => addParts(table, words.split(text)));
  table.seal();
  const ledger = ledgerFor(table, sources);
  ledger.addEntries(table.size);
  for (const [rank, source] of sources.entries()) {
    if (isCutOff(source))
      visitReadings(source.text, words, (reading) => recordHeld(table, ledger, reading, words, rank));
  }
  const holdingsOfEach = Array.from({ length: table.size }, (_, id) => ledger.allHoldings(id));
  return unsourced.map(({ read }, index) => {
    const held = (partsOfEach[index] ?? []).flatMap((id) => latestRead(holdingsOfEach[id] ?? [], read) ?? []);
    return held.sort((a, b) => b.rank - a.rank)[0];
  });
}

/** The last of `ranked` among the first `read` sources. */
export const latestRead = <Ranked extends { rank: number }>(ranked: Ranked[], read: number): Ranked | undefined =>
  ranked[firstWhere(ranked.length, (index) => (ranked[index]?.rank ?? read) >= read) - 1];

/** A suspicion needs less than a link does, so a plain word counts within a path too. */
function addParts(table: ValueTable, words: Words): number[] {
  const ids: number[] = [];
  const add = (start: number, end: number, grade: Grade): void => {
    const id = table.add(words, start, end, grade.need === 'field' ? GRADES.segment : grade);
    if (id !== undefined) ids.push(id);
  };
  findValues(words, (start, end, grade, isPart) => isPart && add(start, end, grade));
  if (hasStem(words)) add(0, words.end(0) + 1, GRADES.stem);
  return ids;
}

/** The `TK-` of `TK-5521`: a cut-off list of other tickets may have held this one. */
const hasStem = (words: Words): boolean => /^[a-z]{2,12}[-_][^@]*$/i.test(words.text) && !allCommon(words, 0, 0);
