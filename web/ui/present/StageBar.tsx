import type { ReactElement } from 'react';
import { turnTo, useProgress } from '../../state/lesson.ts';
import { stopPresenting } from '../../state/presenting.ts';
import { stopReplay, useBeat } from '../../state/replay.ts';
import { useTeaching } from '../../state/teaching.ts';
import { OutcomeBar } from '../lab/OutcomeBar.tsx';
import { ReplayBar } from './ReplayBar.tsx';
import { numberedDeck, useReplayDeck } from './use-deck.ts';
import { useSlideKeys } from './use-slide-keys.ts';
import { WalkthroughBar } from './WalkthroughBar.tsx';

/** What stands under the graph: a replay's controls, a walkthrough's note, or what came of a lab run. */
export function StageBar(): ReactElement | null {
  const { guide, isPresenting } = useTeaching();
  const beat = useBeat();
  if (isPresenting && !guide && !beat) return <WalkthroughBar />;
  return (
    <>
      {(beat || isPresenting) && <Keys />}
      {beat ? <ReplayBar beat={beat} /> : guide && <OutcomeBar />}
    </>
  );
}

/** One clicker goes through a replay and then on through the lesson. */
function Keys(): null {
  const { guide, isPresenting } = useTeaching();
  const page = useProgress((progress) => progress.page);
  const replay = useReplayDeck();
  const pages = typeof guide === 'object' ? numberedDeck(page, guide.lesson.pages.length, turnTo) : {};
  useSlideKeys({
    next: () => (replay.next ?? pages.next)?.(),
    previous: () => (replay.previous ?? pages.previous)?.(),
    leave: isPresenting ? stopPresenting : stopReplay,
  });
  return null;
}
