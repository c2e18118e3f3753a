import { create } from 'zustand';
import { STEP_KINDS } from '../wording/wording.ts';
import type { Overview } from '../worker/queries/overview.ts';
import { type Beat, firstBeatOf, type Script } from './beats.ts';
import { useLibrary } from './library.ts';
import { useView } from './view.ts';

/** The graph shows the same while a call is asked for and while it runs, so the view does not know which. */
const useRunning = create(() => ({ isRunning: false }));

export const scriptOf = ({ stepKinds }: Overview): Script => ({
  length: stepKinds.length,
  isCall: (step) => stepKinds[step] === STEP_KINDS.indexOf('call'),
});

export function showBeat({ step, stage }: Beat): void {
  useRunning.setState({ isRunning: stage === 'running' });
  const upToPhase = stage === 'answered' ? 'answered' : 'asked';
  useView.setState({ upTo: step, upToPhase, selection: undefined, chainOnly: false });
}

export function startReplay(): void {
  const { overview } = useLibrary.getState();
  if (!overview) return;
  useView.setState({ tab: 'graph' });
  showBeat(firstBeatOf(0, scriptOf(overview)));
}

export const stopReplay = (): void => useView.setState({ upTo: undefined, upToPhase: 'answered' });

/** Nothing when the whole run is on show. */
export function useBeat(): Beat | undefined {
  const step = useView(({ upTo }) => upTo);
  const phase = useView(({ upToPhase }) => upToPhase);
  const isRunning = useRunning((running) => running.isRunning);
  return step === undefined ? undefined : { step, stage: phase === 'asked' && isRunning ? 'running' : phase };
}
