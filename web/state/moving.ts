import { createTurns } from '../common/turns.ts';
import { ask } from '../worker/client.ts';
import type { Move } from '../worker/queries/moves.ts';
import { useLibrary } from './library.ts';
import { select, useView } from './view.ts';

const inTurn = createTurns();

/** Moves wait their turn, so that each key press starts from where the last one ended. */
function move(how: Move): void {
  inTurn(async () => {
    const runId = useLibrary.getState().overview?.id;
    const { selection } = useView.getState();
    const next = runId && (await ask(async (api) => api.move(runId, selection, how)));
    if (next) select(next);
  }).catch(reportError);
}

export const moveStep = (by: number): void => move({ to: 'step', by });
export const moveFinding = (by: number): void => move({ to: 'finding', by });
export const followOrigin = (): void => move({ to: 'origin' });
export const followUse = (): void => move({ to: 'use' });
