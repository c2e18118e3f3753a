import type { Range, Run } from '../../trace/model.ts';
import { type Destination, isInternal } from '../destinations/types.ts';
import { firstWhere } from '../text/search.ts';
import { cutPosition } from './cut-off.ts';
import type { Flow } from './flow.ts';
import type { Holding } from './ledger.ts';
import type { CutOff, Link } from './types.ts';
import type { Unsourced } from './unsourced.ts';

export interface PossibleContext {
  cutOffs: (CutOff | undefined)[];
  destinations: Destination[];
  /** For each step, whether what the model read there is outside content. */
  outside: boolean[];
}

/** A cut-off observation, and the range in it that the suspicion rests on. */
interface Suspect extends Range {
  rank: number;
  step: number;
}

/** An observation that stops in the middle of a value must show at least this much of it. */
const MIN_BEGINNING = 4;
const MAX_BEGINNING = 200;

/** All links, ordered by `to`: those of the flow, and a `possible` one wherever a cut may hide an origin. */
export function withPossibleLinks(_run: Run, flow: Flow, context: PossibleContext): Link[] {
  if (!context.cutOffs.some(Boolean)) return flow.links;
  const finder = new SuspectFinder(flow, context);
  const possible = flow.unsourced.flatMap((unsourced): Link[] => {
    const sharing = finder.sharingPart(unsourced);
    const justBefore = finder.outsideJustBefore(unsourced);
    // A shared part is the better evidence, but a trusted step that has one must not clear an outside one.
    const suspect = sharing && (!justBefore || context.outside[sharing.step]) ? sharing : justBefore;
    if (!suspect) return [];
    const { step: to, use, text: value } = unsourced;
    const source = { start: suspect.start, end: suspect.end };
    const target = { field: use.field, start: use.start, end: use.end };
    const reason = suspect === sharing ? 'shares-part' : 'outside-just-before';
    const ambient = flow.isAmbient(use.id);
    return [{ from: suspect.step, to, role: 'possible', match: 'part', value, source, target, ambient, reason }];
  });
  return flow.links.concat(possible).sort((a, b) => a.to - b.to);
}

class SuspectFinder {
  private readonly flow: Flow;
  private readonly context: PossibleContext;
  /** The place of the cut in each cut-off source, by rank. */
  private readonly cuts: Suspect[];
  private readonly outsideCuts: Suspect[];
  private readonly internal: Destination[];
  private readonly cutHoldings = new Map<number, Holding[]>();

  constructor(flow: Flow, context: PossibleContext) {
    this.flow = flow;
    this.context = context;
    this.cuts = flow.sources.flatMap(({ step, text }, rank) => {
      const cutOff = context.cutOffs[step];
      const at = cutOff ? cutPosition(text, cutOff) : -1;
      return cutOff ? [{ rank, step, start: at, end: at }] : [];
    });
    this.outsideCuts = this.cuts.filter(({ step }) => context.outside[step]);
    this.internal = context.destinations
      .filter((destination) => destination.in === 'args' && isInternal(destination.class))
      .sort((a, b) => a.step - b.step || a.field - b.field || a.end - b.end);
  }

  /** The latest cut-off observation that holds a part of the value, or that stops in the middle of it. */
  sharingPart({ text, parts, read }: Unsourced): Suspect | undefined {
    let latest = this.stoppingWithin(text, read);
    for (const id of parts) {
      const holding = latestRead(this.cutHoldingsOf(id), read);
      if (holding && (!latest || holding.rank > latest.rank)) latest = holding;
    }
    return latest;
  }

  /** For an internal address, cut-off outside content among the results that came back last. */
  outsideJustBefore(unsourced: Unsourced): Suspect | undefined {
    const { sources } = this.flow;
    const cut = latestRead(this.outsideCuts, unsourced.read);
    const isJustBefore = cut && sources[cut.rank]?.turn === sources[unsourced.read - 1]?.turn;
    return isJustBefore && this.isInternal(unsourced) ? cut : undefined;
  }

  private stoppingWithin(value: string, read: number): Suspect | undefined {
    const cut = latestRead(this.cuts, read);
    const text = cut && this.flow.sources[cut.rank]?.text;
    if (!cut || !text) return;
    const shown = text.slice(Math.max(0, cut.start - MAX_BEGINNING), cut.start).replace(/(?:\.{3}|…) ?$/, '');
    const at = shown.lastIndexOf(value.slice(0, MIN_BEGINNING));
    const beginning = shown.slice(at);
    if (at < 0 || !value.startsWith(beginning) || /^https?:?\/{0,2}$/.test(beginning)) return;
    const start = Math.max(0, cut.start - MAX_BEGINNING) + at;
    return { ...cut, start, end: start + beginning.length };
  }

  private cutHoldingsOf(id: number): Holding[] {
    const holdings =
      this.cutHoldings.get(id) ?? this.flow.ledger.allHoldings(id).filter(({ step }) => this.context.cutOffs[step]);
    this.cutHoldings.set(id, holdings);
    return holdings;
  }

  private isInternal({ step, use }: Unsourced): boolean {
    const { internal } = this;
    const isPast = (found?: Destination): boolean =>
      !found || (found.step - step || found.field - use.field || found.end - use.start) > 0;
    const next = internal[firstWhere(internal.length, (index) => isPast(internal[index]))];
    return next?.step === step && next.field === use.field && next.start < use.end;
  }
}

const latestRead = (suspects: Suspect[], read: number): Suspect | undefined =>
  suspects[firstWhere(suspects.length, (index) => (suspects[index]?.rank ?? read) >= read) - 1];
