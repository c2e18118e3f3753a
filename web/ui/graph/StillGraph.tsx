import { ReactFlow } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { type ReactElement, useMemo } from 'react';
import { MARGIN } from '../../graph/metrics.ts';
import type { Scene } from '../../worker/queries/scene.ts';
import { elementsOf, NO_ELEMENTS } from './elements.ts';
import { FLOW_PROPS } from './flow-props.ts';
import styles from './Graph.module.css';

/** A scene that covers its whole graph, at full size and with no controls, to take a picture of. */
export function StillGraph({ scene }: { scene: Scene }): ReactElement {
  const { nodes, edges } = useMemo(() => elementsOf(scene, NO_ELEMENTS), [scene]);
  const { y, width } = scene.extent;
  const bottom = scene.cards.reduce((lowest, { box }) => Math.max(lowest, box.y + box.height), y);
  return (
    <div className={styles.still} style={{ width: width + MARGIN * 2, height: bottom - y + MARGIN }} inert>
      <ReactFlow
        {...FLOW_PROPS}
        className={styles.flow}
        nodes={nodes}
        edges={edges}
        defaultViewport={{ x: MARGIN, y: -y, zoom: 1 }}
      />
    </div>
  );
}
