import type { ReactFlowProps } from '@xyflow/react';
import { EdgeView } from './EdgeView.tsx';
import type { CardNode, FrameNode, LinkEdge } from './elements.ts';
import { CardView, FrameView } from './nodes.tsx';

/** React Flow draws, pans and zooms. Editing, its own selection and its own keys are off. */
export const FLOW_PROPS = {
  nodeTypes: { card: CardView, frame: FrameView },
  edgeTypes: { link: EdgeView },
  zoomOnDoubleClick: false,
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  selectionKeyCode: null,
  panActivationKeyCode: null,
  proOptions: { hideAttribution: true },
} satisfies ReactFlowProps<CardNode | FrameNode, LinkEdge>;
