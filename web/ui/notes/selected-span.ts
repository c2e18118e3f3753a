import type { Target } from '../../share/work.ts';
import type { Segment } from '../../worker/text/passage.ts';
import { recordedRange } from './offsets.ts';

/** One of a step's texts. */
export interface TextPlace {
  step: number;
  field: number;
}

interface Drawn extends TextPlace {
  segment: Segment;
}

const drawn = new Map<Element, Drawn>();

/** A ref for the element that shows a segment, so that a selection in it can be traced to the recorded text. */
export const showing =
  (place: TextPlace, segment: Segment) =>
  (element: Element | null): (() => void) | undefined => {
    if (!element) return undefined;
    drawn.set(element, { ...place, segment });
    return () => drawn.delete(element);
  };

/** How many of an element's characters stand before a point. */
function lengthUpTo(element: Element, node: Node, offset: number): number {
  const range = new Range();
  range.selectNodeContents(element);
  if (range.comparePoint(node, offset) <= 0) range.setEnd(node, offset);
  return range.toString().length;
}

/** The selected trace text. A selection that runs on into another text ends with the first. */
export function selectedSpan(): Extract<Target, { kind: 'span' }> | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const parts = [...drawn]
    .filter(([element]) => range.intersectsNode(element))
    .sort(([a], [b]) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1))
    .flatMap(([element, { step, field, segment }]) => {
      const start = lengthUpTo(element, range.startContainer, range.startOffset);
      const end = lengthUpTo(element, range.endContainer, range.endOffset);
      return start < end ? [{ step, field, ...recordedRange(segment, { start, end }) }] : [];
    });
  const [first] = parts;
  const last = parts.findLast(({ step, field }) => step === first?.step && field === first.field);
  return first && last && { kind: 'span', ...first, end: last.end };
}
