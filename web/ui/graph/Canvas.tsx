import { ReactFlow, useReactFlow, useViewportStore } from '@xyflow/react';
import { type ReactElement, useCallback, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { BOTTOM_MARGIN } from '../../graph/metrics.ts';
import type { Sight } from '../../graph/placement.ts';
import { select, selectInPlace } from '../../state/view.ts';
import type { DrawnEdge } from '../../worker/queries/scene.ts';
import { FollowEdge } from './EdgeView.tsx';
import { elementsOf, NO_ELEMENTS } from './elements.ts';
import { fitted, MAX_ZOOM, MIN_ZOOM, panLimits } from './fit.ts';
import { FLOW_PROPS } from './flow-props.ts';
import styles from './Graph.module.css';
import { GraphTools } from './GraphTools.tsx';
import { Strip } from './Strip.tsx';
import { isInSight, useScene } from './use-scene.ts';

export interface Size {
  width: number;
  height: number;
}

export function Canvas({ runId, size, large }: { runId: string; size: Size; large: boolean }): ReactElement {
  const { t } = useTranslation();
  const flow = useReactFlow();
  const { columnWidth, ...home } = fitted(size.width, large);
  const viewport = useRef({ ...home, y: 0 });
  const height = useRef(size.height);
  height.current = size.height;
  const sightNow = useCallback((): Sight => {
    const { y, zoom } = viewport.current;
    return { top: -y / zoom, height: height.current / zoom };
  }, []);
  const { scene, onMove } = useScene(runId, sightNow, columnWidth);

  const shown = useRef({ scene, elements: NO_ELEMENTS });
  const elements = useMemo(() => (scene ? elementsOf(scene, shown.current.elements) : NO_ELEMENTS), [scene]);
  shown.current = { scene, elements };

  const follow = useCallback(
    ({ from, to }: DrawnEdge): void => {
      const isOnScreen = (step: number): boolean =>
        shown.current.scene?.cards.some((card) => card.step === step && isInSight(card, sightNow())) ?? false;
      const away = [from, to].find((step) => !isOnScreen(step));
      if (away === undefined) selectInPlace({ kind: 'link', from, to });
      else select({ kind: 'link', from, to }, away);
    },
    [sightNow],
  );

  const fit = (): void => void flow.setViewport({ ...home, y: -sightNow().top * home.zoom });
  const onResize = useEffectEvent((_width: number) => fit());
  useEffect(() => onResize(size.width), [size.width]);

  const zoom = useViewportStore(({ transform }) => transform[2]);
  const limits = useMemo(
    () => scene && panLimits(scene.extent, columnWidth, size.height / zoom),
    [scene, columnWidth, size.height, zoom],
  );

  return (
    <FollowEdge value={follow}>
      <ReactFlow
        {...FLOW_PROPS}
        className={styles.flow}
        aria-label={t('ui.graph.label')}
        tabIndex={0}
        nodes={elements.nodes}
        edges={elements.edges}
        defaultViewport={viewport.current}
        translateExtent={limits}
        minZoom={MIN_ZOOM}
        maxZoom={MAX_ZOOM}
        onViewportChange={(next) => {
          viewport.current = next;
          onMove();
        }}
        onEdgeClick={(_, { data }) => data && follow(data.edge)}
        onPaneClick={() => selectInPlace(undefined)}
        panOnScroll
        panOnScrollSpeed={1}
        paneDragThreshold={4}
      />
      <GraphTools onFit={fit} />
      {scene && (scene.extent.height - BOTTOM_MARGIN) * zoom > size.height && (
        <Strip scene={scene} height={size.height} />
      )}
    </FollowEdge>
  );
}
