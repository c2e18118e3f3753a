import type { FieldRange } from '../../trace/model.ts';
import type { Holding } from './ledger.ts';
import type { LinkMatch } from './types.ts';
import type { Use } from './uses.ts';
import { isAddress } from './values/value.ts';

/** Something that the agent wrote and that a source holds: a use of a value, or else a passage. */
export interface Match extends FieldRange {
  text: string;
  use: Use | undefined;
  origin: Holding | undefined;
  repeat: Holding | undefined;
}

export function linkMatchOf({ use }: Match, { fit }: Holding): LinkMatch {
  if (!use) return 'passage';
  return use.fit === 'encoded' || fit === 'exact' ? use.fit : fit;
}

/** Strikes out the origins and repeats that a larger match around them explains. Returns the rest in text order. */
export function withoutExplained(matches: Match[]): Match[] {
  matches.sort((a, b) => a.field - b.field || a.start - b.start || b.end - a.end || precedence(a) - precedence(b));
  let around: Match[] = [];
  return matches.filter((match) => {
    around = around.filter((outer) => outer.field === match.field && outer.end > match.start);
    for (const outer of around) if (outer.end >= match.end) yieldTo(outer, match);
    if (!match.origin && !match.repeat) return false;
    around.push(match);
    return true;
  });
}

/** Among matches of the same range: a value before a passage, and a plain reading before a decoded one. */
const precedence = ({ use }: Match): number => (use ? Number(use.fit === 'encoded') : 2);

function yieldTo(outer: Match, inner: Match): void {
  if (outer.origin && !standsAlone(outer, inner)) {
    inner.origin = undefined;
    // The repeat of a passage is a match of its own, and may be all that tells of a later sighting.
    if (inner.use || outer.use) inner.repeat = undefined;
  }
  const isAnotherSighting = inner.use && isAddress(inner.use.value) && inner.repeat?.step !== outer.repeat?.step;
  if ((outer.repeat || outer.use) && !isAnotherSighting) inner.repeat = undefined;
}

/**
 * Findings follow addresses and ids, so one that is copied as a part of some larger text keeps its own link: an id
 * if it entered the run elsewhere, and an address also where only a passage or phrase would tell of it.
 */
function standsAlone(outer: Match, { use, origin }: Match): boolean {
  if (!use || !origin || use.value.kind === 'other') return false;
  if (outer.use && outer.use.value.kind !== 'other') return !use.isPart && origin.step !== outer.origin?.step;
  return isAddress(use.value) || (!use.isPart && origin.step !== outer.origin?.step);
}
