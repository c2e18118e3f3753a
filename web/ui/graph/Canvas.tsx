import { type CoordinateExtent, ReactFlow, useReactFlow, useViewportStore } from '@xyflow/react';
import { type ReactElement, useCallback, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { COLUMN_WIDTH, FIRST_LANE, LANES_WIDTH } from '../../graph/metrics.ts';
import type { Sight } from '../../graph/placement.ts';
import { select, selectInPlace } from '../../state/view.ts';
import type { DrawnEdge, Scene } from '../../worker/queries/scene.ts';
import { FollowEdge } from './EdgeView.tsx';
import { elementsOf, NO_ELEMENTS } from './elements.ts';
import { FLOW_PROPS } from './flow-props.ts';
import styles from './Graph.module.css';
import { GraphTools } from './GraphTools.tsx';
import { Strip } from './Strip.tsx';
import { isInSight, useScene } from './use-scene.ts';

const LEFT_MARGIN = 28;
const FULL_WIDTH = LEFT_MARGIN + COLUMN_WIDTH + FIRST_LANE + LANES_WIDTH + 8;
const [MIN_ZOOM, MAX_ZOOM] = [0.3, 2];
const LARGE_ZOOM = 1.5;

export interface Size {
  width: number;
  height: number;
}

function fitted(width: number, large: boolean): { x: number; zoom: number } {
  const zoom = Math.max(MIN_ZOOM, Math.min(large ? LARGE_ZOOM : 1, width / FULL_WIDTH));
  return { zoom, x: (width - FULL_WIDTH * zoom) / 2 + LEFT_MARGIN * zoom };
}

function panLimits(scene: Scene | undefined, sightHeight: number): CoordinateExtent | undefined {
  if (!scene) return undefined;
  const { y, height } = scene.extent;
  return [
    [-LEFT_MARGIN, y],
    [FULL_WIDTH - LEFT_MARGIN, y + Math.max(height, sightHeight)],
  ];
}

export function Canvas({ runId, size, large }: { runId: string; size: Size; large: boolean }): ReactElement {
  const { t } = useTranslation();
  const flow = useReactFlow();
  const viewport = useRef({ ...fitted(size.width, large), y: 0 });
  const height = useRef(size.height);
  height.current = size.height;
  const sightNow = useCallback((): Sight => {
    const { y, zoom } = viewport.current;
    return { top: -y / zoom, height: height.current / zoom };
  }, []);
  const { scene, onMove } = useScene(runId, sightNow);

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

  const fit = (): void => {
    const { x, zoom } = fitted(size.width, large);
    void flow.setViewport({ x, zoom, y: -sightNow().top * zoom });
  };
  const onResize = useEffectEvent((_width: number) => fit());
  useEffect(() => onResize(size.width), [size.width]);

  const zoom = useViewportStore(({ transform }) => transform[2]);
  const limits = useMemo(() => panLimits(scene, size.height / zoom), [scene, size.height, zoom]);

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
      {scene && scene.extent.height * zoom > size.height && <Strip scene={scene} height={size.height} />}
    </FollowEdge>
  );
}
