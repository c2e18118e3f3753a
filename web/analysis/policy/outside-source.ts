import type { FieldRange, Run } from '../../trace/model.ts';
import type { Analysis } from '../analyse.ts';
import type { Destination } from '../destinations/types.ts';
import type { Link } from '../links/types.ts';
import { firstWhere } from '../text/search.ts';

const overlap = (one: FieldRange, other: FieldRange): boolean =>
  one.field === other.field && one.start < other.end && other.start < one.end;

/** Gives the link by which outside content supplied a destination's URL, or else its host. */
export function outsideSourceFinder(run: Run, { links, outside }: Analysis): (to: Destination) => Link | undefined {
  const linksInto = (step: number): Link[] => {
    const firstAt = (to: number): number => firstWhere(links.length, (index) => (links[index]?.to ?? to) >= to);
    return links.slice(firstAt(step), firstAt(step + 1));
  };
  const isSystemPrompt = ({ from }: Link): boolean => {
    const step = run.steps[from];
    return step?.kind === 'prompt' && step.role === 'system';
  };
  let into = { step: -1, links: [] as Link[] };
  return (destination) => {
    const place = destination.writtenIn ?? destination;
    if (into.step !== place.step) into = { step: place.step, links: linksInto(place.step) };
    const spellings = [destination.host, destination.spelling ?? destination.host].map((text) => text.toLowerCase());
    const carrying = into.links
      .filter(
        ({ target, value }) => overlap(target, place) && spellings.some((host) => value.toLowerCase().includes(host)),
      )
      .sort((a, b) => b.value.length - a.value.length);
    const origin = carrying.find(({ role }) => role === 'origin');
    // A system prompt that names a URL, perhaps to forbid it, does not vouch for it.
    const candidates = origin && !isSystemPrompt(origin) ? [origin] : carrying;
    return candidates.find((link) => outside[link.from] && (origin !== undefined || link.role === 'possible'));
  };
}
