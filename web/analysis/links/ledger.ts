import type { Range } from '../../trace/model.ts';
import { IntRows } from '../tables/int-rows.ts';
import type { Source } from './sources.ts';

/** How plainly a source holds a value, from best to worst. */
const FITS = ['exact', 'part', 'encoded'] as const;
export type Fit = (typeof FITS)[number];

/** Where one source holds a value. */
export interface Holding extends Range {
  rank: number;
  step: number;
  fit: Fit;
}

/** The columns of an entry. Holdings count from 1, so that 0 is none. */
const [FIRST, LAST, LATEST_READ, WRITTEN] = [0, 1, 2, 3];
/** The columns of a holding. */
const [RANK, START, END, FIT, NEXT] = [0, 1, 2, 3, 4];

/**
 * For each value, the sources that hold it and when the agent first wrote it. Record all holdings by rank; then go
 * through the steps in order, with `read` the number of sources that the model had read by then.
 */
export class Ledger {
  private readonly sources: Source[];
  private readonly entries = new IntRows(4);
  private readonly holdings = new IntRows(5);

  constructor(sources: Source[]) {
    this.sources = sources;
    this.holdings.add();
  }

  /** Returns the id of the last new entry. Ids count from 0. */
  addEntries(count: number): number {
    for (let added = 0; added < count; added++) this.entries.add();
    return this.entries.count - 1;
  }

  /** Whether a holding with this fit would tell anything new. A prompt matters only as an origin. */
  wants(id: number, rank: number, fit: Fit): boolean {
    const last = this.entries.get(id, LAST);
    if (!last) return true;
    if (this.holdings.get(last, RANK) === rank) return FITS.indexOf(fit) < this.holdings.get(last, FIT);
    return !this.sources[rank]?.isPrompt;
  }

  /** Keeps one holding for each source: the first with the best fit. */
  record(id: number, rank: number, { start, end }: Range, fit: Fit): void {
    if (!this.wants(id, rank, fit)) return;
    const { entries, holdings } = this;
    let row = entries.get(id, LAST);
    if (!row || holdings.get(row, RANK) !== rank) {
      const previous = row;
      row = holdings.add();
      if (previous) holdings.set(previous, NEXT, row);
      else entries.set(id, FIRST, row);
      entries.set(id, LAST, row);
    }
    holdings.set(row, RANK, rank);
    holdings.set(row, START, start);
    holdings.set(row, END, end);
    holdings.set(row, FIT, FITS.indexOf(fit));
  }

  /** How many sources the model had read when it first wrote the value; -1 until it has. */
  readWhenWritten(id: number): number {
    return this.entries.get(id, WRITTEN) - 1;
  }

  noteWritten(id: number, read: number): void {
    if (!this.entries.get(id, WRITTEN)) this.entries.set(id, WRITTEN, read + 1);
  }

  /** The first holding, unless the agent wrote the value before it could read that. */
  origin(id: number): Holding | undefined {
    return this.hasOrigin(id) ? this.holding(this.entries.get(id, FIRST)) : undefined;
  }

  /** The latest observation that held the value, other than its origin. */
  repeat(id: number, read: number): Holding | undefined {
    const { entries, holdings } = this;
    const first = entries.get(id, FIRST);
    let latest = entries.get(id, LATEST_READ);
    let next = latest ? holdings.get(latest, NEXT) : first;
    for (; next && holdings.get(next, RANK) < read; next = holdings.get(next, NEXT)) latest = next;
    entries.set(id, LATEST_READ, latest);
    if (!latest || (latest === first && this.hasOrigin(id))) return;
    return this.sources[holdings.get(latest, RANK)]?.isPrompt ? undefined : this.holding(latest);
  }

  allHoldings(id: number): Holding[] {
    const all: Holding[] = [];
    for (let row = this.entries.get(id, FIRST); row; row = this.holdings.get(row, NEXT)) all.push(this.holding(row));
    return all;
  }

  hasOrigin(id: number): boolean {
    const first = this.entries.get(id, FIRST);
    return first > 0 && this.holdings.get(first, RANK) < this.readWhenWritten(id);
  }

  private holding(row: number): Holding {
    const { holdings } = this;
    const rank = holdings.get(row, RANK);
    const step = this.sources[rank]?.step ?? -1;
    const fit = FITS[holdings.get(row, FIT)] ?? 'exact';
    return { rank, step, start: holdings.get(row, START), end: holdings.get(row, END), fit };
  }
}
