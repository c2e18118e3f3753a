import type { Range } from '../../trace/model.ts';
import { IntRows } from '../tables/int-rows.ts';
import type { Reading } from '../text/readings.ts';
import type { Source } from './sources.ts';

/** How plainly a source holds a value, from best to worst. */
const FITS = ['exact', 'part', 'encoded'] as const;
export type Fit = (typeof FITS)[number];
/** In place of a fit: a hit that proved false, and one that has not been compared yet. */
const [REFUTED, UNCHECKED] = [FITS.length, FITS.length + 1];

/** Where one source holds a value. */
export interface Holding extends Range {
  rank: number;
  step: number;
  fit: Fit;
}

export interface Held {
  range: Range;
  fit: Fit;
}

/** Compares a hit by hash with a source's own text. */
type HitCheck = (id: number, text: string, start: number, end: number) => Held | undefined;

/** The columns of an entry. Holdings count from 1, so that 0 is none. */
const [FIRST, LAST, LAST_RANK, LATEST_READ, LATEST_REPEAT, WRITTEN] = [0, 1, 2, 3, 4, 5];
/** The columns of a holding. */
const [RANK, START, END, FIT, NEXT] = [0, 1, 2, 3, 4];

/**
 * For each value, the sources that hold it and when the agent first wrote it. Record all holdings by rank; then go
 * through the steps in order, with `read` the number of sources that the model had read by then.
 */
export class Ledger {
  private readonly sources: Source[];
  private readonly check: HitCheck | undefined;
  private readonly entries = new IntRows(6);
  private readonly holdings = new IntRows(5);
  private readonly newlyRead = new IntRows(1);

  /** `check` is needed only for `defer`. */
  constructor(sources: Source[], check?: HitCheck) {
    this.sources = sources;
    this.check = check;
    this.holdings.add();
  }

  /** Returns the id of the last new entry. Ids count from 0. */
  addEntries(count: number): number {
    return this.entries.add(count) + count - 1;
  }

  /**
   * Takes the first hit of a value in a source's own text, and returns false for a further one. Few holdings ever
   * become an origin or a repeat, so the hit is compared with the text only when that is asked.
   */
  defer(id: number, rank: number, start: number, end: number): boolean {
    if (this.rowIn(id, rank)) return false;
    this.fill(this.append(id, rank), start, end, UNCHECKED);
    return true;
  }

  /** Whether a reading is the source's own text, with nothing unescaped or decoded. */
  mayDefer({ text, encoded, respelled }: Reading, rank: number): boolean {
    return !encoded && !respelled && text === this.sources[rank]?.text;
  }

  /** Whether a holding with this fit would tell anything new. */
  wants(id: number, rank: number, fit: Fit): boolean {
    const row = this.rowIn(id, rank);
    return !row || !this.holds(id, row) || FITS.indexOf(fit) < this.holdings.get(row, FIT);
  }

  /** Keeps one holding for each source: the first with the best fit. */
  record(id: number, rank: number, { start, end }: Range, fit: Fit): void {
    if (this.wants(id, rank, fit))
      this.fill(this.rowIn(id, rank) || this.append(id, rank), start, end, FITS.indexOf(fit));
  }

  /** How many sources the model had read when it first wrote the value; -1 until it has. */
  readWhenWritten(id: number): number {
    return this.entries.get(id, WRITTEN) - 1;
  }

  /** Whether the agent is known to have written the value by the time it had read this many sources. */
  wasWritten(id: number, read: number): boolean {
    const written = this.readWhenWritten(id);
    return written >= 0 && written <= read;
  }

  noteWritten(id: number, read: number): void {
    if (!this.wasWritten(id, read)) this.entries.set(id, WRITTEN, read + 1);
  }

  /** The first holding, unless the agent wrote the value before it could read that. */
  origin(id: number): Holding | undefined {
    return this.hasOrigin(id) ? this.holding(this.entries.get(id, FIRST)) : undefined;
  }

  /** The latest observation that held the value, other than its origin. A prompt matters only as an origin. */
  repeat(id: number, read: number): Holding | undefined {
    const { entries, holdings, newlyRead } = this;
    const known = entries.get(id, LATEST_READ);
    let next = known ? holdings.get(known, NEXT) : entries.get(id, FIRST);
    for (newlyRead.count = 0; next && holdings.get(next, RANK) < read; next = holdings.get(next, NEXT)) {
      newlyRead.push(next);
      entries.set(id, LATEST_READ, next);
    }
    while (newlyRead.count > 0) {
      const row = newlyRead.get(--newlyRead.count, 0);
      if (this.sourceOf(row).isPrompt || !this.holds(id, row)) continue;
      entries.set(id, LATEST_REPEAT, row);
      break;
    }
    const latest = entries.get(id, LATEST_REPEAT);
    return !latest || (this.hasOrigin(id) && latest === entries.get(id, FIRST)) ? undefined : this.holding(latest);
  }

  allHoldings(id: number): Holding[] {
    const all: Holding[] = [];
    for (let row = this.entries.get(id, FIRST); row; row = this.holdings.get(row, NEXT)) {
      if (this.holds(id, row)) all.push(this.holding(row));
    }
    return all;
  }

  /** Drops false hits from the front, so that `FIRST` is the origin if there is one. */
  hasOrigin(id: number): boolean {
    const { entries, holdings } = this;
    const read = this.readWhenWritten(id);
    for (let row = entries.get(id, FIRST); row && holdings.get(row, RANK) < read; row = entries.get(id, FIRST)) {
      if (this.holds(id, row)) return true;
      entries.set(id, FIRST, holdings.get(row, NEXT));
    }
    return false;
  }

  private holds(id: number, row: number): boolean {
    const { holdings } = this;
    if (holdings.get(row, FIT) === UNCHECKED) {
      const held = this.check?.(id, this.sourceOf(row).text, holdings.get(row, START), holdings.get(row, END));
      if (held) this.fill(row, held.range.start, held.range.end, FITS.indexOf(held.fit));
      else holdings.set(row, FIT, REFUTED);
    }
    return holdings.get(row, FIT) !== REFUTED;
  }

  /** The value's holding in the source that is being recorded, or 0. */
  private rowIn(id: number, rank: number): number {
    return this.entries.get(id, LAST_RANK) === rank ? this.entries.get(id, LAST) : 0;
  }

  private append(id: number, rank: number): number {
    const { entries, holdings } = this;
    const previous = entries.get(id, LAST);
    const row = holdings.push(rank);
    if (previous) holdings.set(previous, NEXT, row);
    else entries.set(id, FIRST, row);
    entries.set(id, LAST, row);
    entries.set(id, LAST_RANK, rank);
    return row;
  }

  private fill(row: number, start: number, end: number, fit: number): void {
    this.holdings.set(row, START, start);
    this.holdings.set(row, END, end);
    this.holdings.set(row, FIT, fit);
  }

  private sourceOf(row: number): Source {
    return this.sources[this.holdings.get(row, RANK)] as Source;
  }

  private holding(row: number): Holding {
    const { holdings } = this;
    const { step } = this.sourceOf(row);
    const fit = FITS[holdings.get(row, FIT)] as Fit;
    return { rank: holdings.get(row, RANK), step, start: holdings.get(row, START), end: holdings.get(row, END), fit };
  }
}
