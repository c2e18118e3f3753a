import type { Ledger } from './ledger.ts';
import type { Use } from './uses.ts';
import type { ValueTable } from './value-table.ts';

/** A URL or id in a call that has no origin. */
export interface Unsourced {
  step: number;
  use: Use;
  text: string;

  /** How many sources the model had read when it first wrote it. */
  read: number;
}

/** Among the uses of one step. */
export function findUnsourced(step: number, uses: Use[], table: ValueTable, ledger: Ledger): Unsourced[] {
  const unsourced: Unsourced[] = [];
  for (let index = 0; index < uses.length; index++) {
    const use = uses[index] as Use;
    if (use.isPart || ledger.hasOrigin(use.id)) continue;
    const { text, kind } = table.get(use.id);
    if (kind === 'other') continue;
    let end = index + 1;
    while (uses[end]?.isPart) end++;
    const parts = uses.slice(index + 1, end);
    const isFollowedLink = (part: Use): boolean =>
      part.end === use.end && ledger.hasOrigin(part.id) && table.get(part.id).text.startsWith('/');
    if (parts.some(isFollowedLink)) continue;
    unsourced.push({ step, use, text, read: ledger.readWhenWritten(use.id) });
  }
  return unsourced.length > 0 ? onePerPlace(unsourced, uses, ledger) : unsourced;
}

/** A place that is read in two ways, such as plain and decoded, is explained by an origin of either. */
function onePerPlace(unsourced: Unsourced[], uses: Use[], ledger: Ledger): Unsourced[] {
  const placeOf = ({ field, start, end }: Use): string => `${field} ${start} ${end}`;
  const byPlace = new Map(unsourced.map((one) => [placeOf(one.use), one]));
  for (const use of uses) if (!use.isPart && ledger.hasOrigin(use.id)) byPlace.delete(placeOf(use));
  return [...byPlace.values()];
}
