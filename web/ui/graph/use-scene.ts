import { useReactFlow } from '@xyflow/react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Anchor, Sight } from '../../graph/placement.ts';
import { useLibrary } from '../../state/library.ts';
import { useView, type View } from '../../state/view.ts';
import { ask } from '../../worker/client.ts';
import type { Card, GraphOptions, Scene, SceneRequest } from '../../worker/queries/scene.ts';

const GLIDE_MS = 220;
/** A new scene is asked for once the screen comes this close to the edge of the last one. */
const REFILL_MARGIN = 250;

const optionsOf = ({ selection, chainOnly, allLinks, ambient }: View): GraphOptions => ({
  selection,
  chainOnly,
  allLinks,
  ambient,
});

export const isInSight = ({ box }: Card, { top, height }: Sight): boolean =>
  box.y + box.height > top && box.y < top + height;

/** The card that the user is looking at stays put while labels come and go around it. */
function anchorIn(scene: Scene | undefined, sight: Sight, { selection }: GraphOptions): Anchor | undefined {
  const selected = selection?.kind === 'link' ? selection.to : selection?.kind === 'step' && selection.step;
  const inSight = scene?.cards.filter((card) => isInSight(card, sight)) ?? [];
  const card = inSight.find(({ step }) => step === selected) ?? inSight[0] ?? scene?.cards[0];
  return card && { step: card.step, y: card.box.y };
}

const covers = ({ covers: covered }: Scene, sight: Sight): boolean =>
  sight.top - covered.top >= REFILL_MARGIN && covered.top + covered.height - sight.top - sight.height >= REFILL_MARGIN;

/** Keeps the scene in step with the viewport, the selection and the analysis, with one request under way at a time. */
export function useScene(
  runId: string,
  sightNow: () => Sight,
  columnWidth: number,
): { scene: Scene | undefined; onMove: () => void } {
  const flow = useReactFlow();
  const { showBoundary } = useErrorBoundary();
  const [scene, setScene] = useState<Scene>();
  const pending = useRef<{
    scene?: Scene;
    isBusy: boolean;
    isStale: boolean;
    columnWidth: number;
    reveal?: SceneRequest['reveal'];
  }>({
    columnWidth,
    isBusy: false,
    isStale: true,
    reveal: useView.getState().reveal.target,
  });

  const refresh = useCallback(async (): Promise<void> => {
    const state = pending.current;
    if (state.isBusy) return;
    state.isBusy = true;
    while (state.isStale || !state.scene || !covers(state.scene, sightNow())) {
      const sight = sightNow();
      const options = optionsOf(useView.getState());
      const request = {
        options,
        sight,
        columnWidth: state.columnWidth,
        anchor: anchorIn(state.scene, sight, options),
        reveal: state.reveal,
      };
      Object.assign(state, { isStale: false, reveal: undefined });
      state.scene = await ask((api) => api.scene(runId, request));
      setScene(state.scene);
      if (state.scene.glide !== 0) {
        const { x, zoom } = flow.getViewport();
        const duration = matchMedia('(prefers-reduced-motion)').matches ? 0 : GLIDE_MS;
        void flow.setViewport(
          { x, zoom, y: -(sight.top + state.scene.glide) * zoom },
          { duration, interpolate: 'linear' },
        );
      }
    }
    state.isBusy = false;
  }, [runId, flow, sightNow]);

  const onMove = useCallback(() => void refresh().catch(showBoundary), [refresh, showBoundary]);

  useEffect(() => {
    const refreshIfShown = (): void => {
      if (useLibrary.getState().overview?.id === runId) onMove();
    };
    const invalidate = (): void => {
      pending.current.isStale = true;
      refreshIfShown();
    };
    const subscriptions = [
      useLibrary.subscribe(({ overview }, before) => {
        if (overview === before.overview) return;
        const { upTo } = useView.getState();
        if (upTo !== undefined) pending.current.reveal = upTo;
        invalidate();
      }),
      useView.subscribe((view, before) => {
        if (view.reveal !== before.reveal) pending.current.reveal = view.reveal.target;
        invalidate();
      }),
    ];
    // The effect also runs when React Flow becomes ready, which changes nothing in the scene.
    pending.current.isStale ||= pending.current.columnWidth !== columnWidth;
    pending.current.columnWidth = columnWidth;
    refreshIfShown();
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [runId, onMove, columnWidth]);

  return { scene, onMove };
}
