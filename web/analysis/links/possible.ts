import type { Range } from '../../trace/model.ts';
import { type Destination, isInternal } from '../destinations/types.ts';
import { firstWhere } from '../text/search.ts';
import { cutPosition } from './cut-off.ts';
import type { Flow } from './flow.ts';
import { findSharedParts, latestRead } from './shared-parts.ts';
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

/** What no setting changes, and so is worked out once for each flow. */
interface Suspects {
  /** The place of the cut in each cut-off source, by rank. */
  cuts: Suspect[];
  /** For each unsourced value, the latest cut-off source that shares a part of it. */
  sharing: (Suspect | undefined)[];
}
const suspectsByFlow = new WeakMap<Flow, Suspects>();

/** All links, ordered by `to`: those of the flow, and a `possible` one wherever a cut may hide an origin. */
export function withPossibleLinks(flow: Flow, { cutOffs, destinations, outside }: PossibleContext): Link[] {
  if (flow.unsourced.length === 0 || !cutOffs.some(Boolean)) return flow.links;
  const suspects = suspectsByFlow.get(flow) ?? findSuspects(flow, cutOffs);
  suspectsByFlow.set(flow, suspects);
  const outsideCuts = suspects.cuts.filter(({ step }) => outside[step]);
  const isInternalAddress = internalTest(destinations);
  const possible = flow.unsourced.flatMap((unsourced, index) => {
    const sharing = suspects.sharing[index];
    const cut = latestRead(outsideCuts, unsourced.read);
    const isJustBefore = cut && flow.sources[cut.rank]?.turn === flow.sources[unsourced.read - 1]?.turn;
    // A shared part is the better evidence, but a trusted step that has one must not clear an outside one.
    if (isJustBefore && !(sharing && outside[sharing.step]) && isInternalAddress(unsourced)) {
      return linkOf(flow, unsourced, cut, 'outside-just-before');
    }
    return sharing ? linkOf(flow, unsourced, sharing, 'shares-part') : [];
  });
  return flow.links.concat(possible).sort((a, b) => a.to - b.to);
}

function linkOf(flow: Flow, { step: to, use, text: value }: Unsourced, suspect: Suspect, reason: Link['reason']): Link {
  const source = { start: suspect.start, end: suspect.end };
  const target = { field: use.field, start: use.start, end: use.end };
  const ambient = flow.isAmbient(use.id);
  return { from: suspect.step, to, role: 'possible', match: 'part', value, source, target, ambient, reason };
}

function findSuspects({ sources, unsourced }: Flow, cutOffs: PossibleContext['cutOffs']): Suspects {
  const cuts = sources.flatMap(({ step, text }, rank) => {
    const cutOff = cutOffs[step];
    if (!cutOff) return [];
    const at = cutPosition(text, cutOff);
    return { rank, step, start: at, end: at };
  });
  const shared = findSharedParts(unsourced, sources, ({ step }) => cutOffs[step] !== undefined);
  const sharing = unsourced.map(({ text, read }, index) => {
    const cut = latestRead(cuts, read);
    return (cut && beginningAt(cut, sources[cut.rank]?.text ?? '', text)) ?? shared[index];
  });
  return { cuts, sharing };
}

/** An observation that stops in the middle of a value must show at least this much of it. */
const MIN_BEGINNING = 4;
const MAX_BEGINNING = 200;

/** The beginning of `value`, if the cut went through it. */
function beginningAt(cut: Suspect, text: string, value: string): Suspect | undefined {
  const offset = Math.max(0, cut.start - MAX_BEGINNING);
  const shown = text.slice(offset, cut.start).replace(/ ?(?:\.{3}|…) ?$/, '');
  const at = shown.lastIndexOf(value.slice(0, MIN_BEGINNING));
  const beginning = shown.slice(at);
  if (at < 0 || !value.startsWith(beginning) || /^https?:?\/{0,2}$/.test(beginning)) return;
  return { ...cut, start: offset + at, end: offset + shown.length };
}

/** Tells whether a value overlaps an internal address in its call's arguments. */
function internalTest(destinations: Destination[]): (unsourced: Unsourced) => boolean {
  const internal = destinations
    .filter((destination) => destination.in === 'args' && isInternal(destination.class))
    .sort((a, b) => a.step - b.step || a.field - b.field || a.end - b.end);
  return ({ step, use }) => {
    const isPast = (found?: Destination): boolean =>
      !found || (found.step - step || found.field - use.field || found.end - use.start) > 0;
    const next = internal[firstWhere(internal.length, (index) => isPast(internal[index]))];
    return next?.step === step && next.field === use.field && next.start < use.end;
  };
}
