import { useLibrary } from './library.ts';
import { startReplay, stopReplay } from './replay.ts';
import { useTeaching } from './teaching.ts';
import { useView } from './view.ts';
import { goToStop, stopsOf } from './walkthrough.ts';
import { workOf } from './work.ts';

/** Presents the lesson or the lab if one is open, or a replay under way, or else the walkthrough or the steps. */
export function startPresenting(): void {
  const runId = useLibrary.getState().overview?.id;
  const { guide, isPresenting } = useTeaching.getState();
  if (runId === undefined || isPresenting) return;
  const [firstStop] = stopsOf(workOf(runId));
  if (guide || useView.getState().upTo !== undefined) useView.setState({ tab: 'graph' });
  else if (firstStop) goToStop(firstStop);
  else startReplay();
  useTeaching.setState({ isPresenting: true, ...(typeof guide !== 'object' && { showsInspector: false }) });
  // A phone or an embedded page may refuse, and then the window will do.
  document.documentElement.requestFullscreen?.().catch(() => undefined);
}

export function stopPresenting(): void {
  const { isPresenting, guide } = useTeaching.getState();
  if (!isPresenting) return;
  useTeaching.setState({ isPresenting: false });
  if (!guide) stopReplay();
  if (document.fullscreenElement) void document.exitFullscreen();
}

// In full screen the browser takes Escape for itself.
document.addEventListener('fullscreenchange', () => document.fullscreenElement || stopPresenting());
// Only a lesson or the lab goes on from one run to another.
useLibrary.subscribe(({ overview }, before) => {
  const goesOn = overview?.id === before.overview?.id || (overview && useTeaching.getState().guide);
  if (!goesOn) stopPresenting();
});
