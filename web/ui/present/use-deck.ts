import { beatAfter, beatBefore } from '../../state/beats.ts';
import { scriptOf, showBeat, useBeat } from '../../state/replay.ts';
import { useOverview } from '../../state/use-answer.ts';

/** Something to go through in order. A way that leads nowhere is absent. */
export interface Deck {
  next?: () => void;
  previous?: () => void;
}

export function useReplayDeck(): Deck {
  const script = scriptOf(useOverview());
  const beat = useBeat();
  const after = beat && beatAfter(beat, script);
  const before = beat && beatBefore(beat, script);
  return { next: after && (() => showBeat(after)), previous: before && (() => showBeat(before)) };
}

export function numberedDeck(index: number, count: number, goTo: (index: number) => void): Deck {
  return {
    next: index + 1 < count ? () => goTo(index + 1) : undefined,
    previous: index > 0 ? () => goTo(index - 1) : undefined,
  };
}
