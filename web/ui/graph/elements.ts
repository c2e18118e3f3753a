import { type Edge, type Node, type NodeHandle, Position } from '@xyflow/react';
import { clamp } from '../../common/clamp.ts';
import type { Frame } from '../../graph/frames.ts';
import type { Box } from '../../graph/layout.ts';
import type { Card, DrawnEdge, Scene } from '../../worker/queries/scene.ts';

export type CardNode = Node<{ card: Card }, 'card'>;
export type FrameNode = Node<{ frame: Frame }, 'frame'>;
export type LinkEdge = Edge<{ edge: DrawnEdge }, 'link'>;

// Routes come from the layout. React Flow only needs some handles before it will draw an edge.
const HANDLES: NodeHandle[] = [
  { type: 'source', position: Position.Bottom, x: 0, y: 0 },
  { type: 'target', position: Position.Top, x: 0, y: 0 },
];

const placed = ({
  x,
  y,
  width,
  height,
}: Box): Pick<Node, 'position' | 'width' | 'height' | 'measured' | 'handles'> => ({
  position: { x, y },
  width,
  height,
  measured: { width, height },
  handles: HANDLES,
});

/** Keeps the objects of whatever has not changed, so that a pan renders only what comes into view. */
function reusing<Element extends { id: string; data?: unknown }>(previous: Element[], next: Element[]): Element[] {
  const byId = new Map(previous.map((element) => [element.id, element]));
  return next.map((element) => {
    const old = byId.get(element.id);
    return old && JSON.stringify(old) === JSON.stringify(element) ? old : element;
  });
}

export interface Elements {
  nodes: (CardNode | FrameNode)[];
  edges: LinkEdge[];
}

export const NO_ELEMENTS: Elements = { nodes: [], edges: [] };

export function elementsOf({ cards, frames, edges }: Scene, previous: Elements): Elements {
  const first = cards[0]?.step ?? 0;
  const last = cards.at(-1)?.step ?? 0;
  // An end that is outside the scene is hung on the scene's first or last card.
  const nodeOf = (step: number): string => String(clamp(step, first, last));
  return {
    nodes: reusing(previous.nodes, [
      ...frames.map(
        (frame): FrameNode => ({ id: frame.id, type: 'frame', zIndex: -1, data: { frame }, ...placed(frame.box) }),
      ),
      ...cards.map((card): CardNode => ({ id: String(card.step), type: 'card', data: { card }, ...placed(card.box) })),
    ]),
    edges: reusing(
      previous.edges,
      // Later edges are drawn on top, and several may share one lane.
      edges
        .toSorted((a, b) => prominence(a) - prominence(b))
        .map((edge) => ({
          id: `${edge.from}-${edge.to}`,
          type: 'link',
          source: nodeOf(edge.from),
          target: nodeOf(edge.to),
          data: { edge },
        })),
    ),
  };
}

const prominence = ({ isSelected, isDimmed, role }: DrawnEdge): number =>
  Number(isSelected) * 4 + Number(!isDimmed) * 2 + Number(role !== 'repeat');
