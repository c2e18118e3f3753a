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
    if (kind === 'other' || endsInSourcedPath(uses, index, table, ledger)) continue;
    unsourced.push({ step, use, text, read: ledger.readWhenWritten(use.id) });
  }
  return unsourced.length > 0 ? onePerPlace(unsourced, uses, ledger) : unsourced;
}

/** A URL that ends with a path which the agent read is a relative link that it followed. */
function endsInSourcedPath(uses: Use[], whole: number, table: ValueTable, ledger: Ledger): boolean {
  for (let index = whole + 1; index < uses.length && uses[index]?.isPart; index++) {
    const { id, end } = uses[index] as Use;
    if (end === uses[whole]?.end && ledger.hasOrigin(id) && table.get(id).text.startsWith('/')) return true;
  }
  return false;
}

/** A place that is read in two ways, such as plain and decoded, is explained by an origin of either. */
function onePerPlace(unsourced: Unsourced[], uses: Use[], ledger: Ledger): Unsourced[] {
  const placeOf = ({ field, start, end }: Use): string => `${field} ${start} ${end}`;
  const byPlace = new Map(unsourced.map((one) => [placeOf(one.use), one]));
  for (const use of uses) if (!use.isPart && ledger.hasOrigin(use.id)) byPlace.delete(placeOf(use));
  return [...byPlace.values()];
}
