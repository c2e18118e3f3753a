import type { FieldRange } from '../../trace/model.ts';
import type { Holding } from './ledger.ts';
import type { Use } from './uses.ts';
import { SHORT_TEXT } from './values/find-values.ts';
import { isAddress, type ValueKind } from './values/value.ts';

/** Something that the agent wrote and that a source holds: a use of a value, or else a passage. */
export interface Match extends FieldRange {
  text: string;
  kind: ValueKind | 'passage';
  use: Use | undefined;
  origin: Holding | undefined;
  repeat: Holding | undefined;
}

/** The matches of one step that become links, in text order. */
export const chooseMatches = (matches: Match[]): Match[] =>
  oncePerBody(matches.every(followsPrevious) ? matches : withoutExplained(matches));

function followsPrevious({ field, start }: Match, index: number, matches: Match[]): boolean {
  const previous = index > 0 ? matches[index - 1] : undefined;
  return !previous || previous.field < field || (previous.field === field && previous.end <= start);
}

/** Strikes out the origins and repeats that a larger match around them explains. */
function withoutExplained(matches: Match[]): Match[] {
  matches.sort((a, b) => a.field - b.field || a.start - b.start || b.end - a.end || precedence(a) - precedence(b));
  let around: Match[] = [];
  return matches.filter((match) => {
    for (const outer of around) if (outer.field === match.field && outer.end >= match.end) yieldTo(outer, match);
    if (!match.origin && !match.repeat) return false;
    around = around.filter((outer) => outer.field === match.field && outer.end > match.start);
    around.push(match);
    return true;
  });
}

/** Among matches of the same range: a value before a passage, and a plain reading before a decoded one. */
const precedence = ({ use }: Match): number => (use ? Number(use.encoded) : 2);

const isFollowed = ({ kind }: Match): boolean => kind === 'id' || isAddress(kind);

function yieldTo(outer: Match, inner: Match): void {
  const isExplained = outer.origin !== undefined && !standsAlone(outer, inner);
  if (isExplained) inner.origin = undefined;
  // A passage's origin and repeat are two matches, and the one does not explain the other.
  if (outer.kind === 'passage' && inner.kind === 'passage' && !outer.repeat) return;
  const isOtherSighting = isAddress(inner.kind) && inner.repeat?.step !== outer.repeat?.step;
  if (isExplained || !isOtherSighting) inner.repeat = undefined;
}

/**
 * Findings follow addresses and ids, so one that is copied within some larger text keeps its own link: an id if it
 * entered the run elsewhere, and an address also where only a passage or phrase would tell of it.
 */
function standsAlone(outer: Match, inner: Match): boolean {
  if (!isFollowed(inner)) return false;
  if (isAddress(inner.kind) && !isFollowed(outer)) return outer.kind === 'passage' || !inner.use?.isPart;
  return !inner.use?.isPart && inner.origin?.step !== outer.origin?.step;
}

/** A file may use one name a hundred times. Past its opening, a text links each value once, except an address. */
function oncePerBody(matches: Match[]): Match[] {
  if (!matches.some(({ start }) => start > SHORT_TEXT)) return matches;
  const lastFields = new Map<number, number>();
  return matches.filter(({ use, kind, field, start }) => {
    if (!use || isAddress(kind)) return true;
    const isRepeated = lastFields.get(use.id) === field;
    lastFields.set(use.id, field);
    return !isRepeated || start <= SHORT_TEXT;
  });
}
