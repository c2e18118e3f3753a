import { observeElementOffset, useVirtualizer } from '@tanstack/react-virtual';
import { type RefObject, useRef } from 'react';

const PAGE_ROWS = 40;
/** Browsers cannot lay out a much taller element. A longer list scrolls faster instead. */
const MAX_HEIGHT = 8_000_000;

export interface VirtualRows {
  scroller: RefObject<HTMLDivElement | null>;
  items: { index: number; top: number }[];
  height: number;
  /** The rows to ask the worker for. It changes once a page, not once a row. */
  window: { start: number; count: number };
  /** Brings a row into view, if it is not there yet. */
  scrollTo: (index: number, align?: 'center') => void;
}

export function useVirtualRows(count: number, rowHeight: number, headHeight = 0): VirtualRows {
  const scroller = useRef<HTMLDivElement>(null);
  const listHeight = headHeight + count * rowHeight;
  const viewHeight = scroller.current?.clientHeight ?? 0;
  const speed = useRef(1);
  speed.current = Math.max(1, (listHeight - viewHeight) / (MAX_HEIGHT - viewHeight));
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    observeElementOffset: (instance, report) =>
      observeElementOffset(instance, (offset, isScrolling) => report(offset * speed.current, isScrolling)),
    overscan: 6,
    paddingStart: headHeight,
    useFlushSync: false,
  });
  const shift = (virtualizer.scrollOffset ?? 0) * (1 - 1 / speed.current);
  const items = virtualizer.getVirtualItems().map(({ index, start }) => ({ index, top: start - shift }));
  const firstPage = Math.max(0, Math.floor((items[0]?.index ?? 0) / PAGE_ROWS) - 1);
  const lastPage = Math.floor((items.at(-1)?.index ?? 0) / PAGE_ROWS) + 1;

  function scrollTo(index: number, align?: 'center'): void {
    const element = scroller.current;
    if (!element) return;
    const offset = element.scrollTop * speed.current;
    const atTop = index * rowHeight;
    const atBottom = atTop + headHeight + rowHeight - element.clientHeight;
    if (offset >= atBottom && offset <= atTop) return;
    const nearest = offset > atTop ? atTop : atBottom;
    element.scrollTop = (align ? (atTop + atBottom) / 2 : nearest) / speed.current;
  }

  return {
    scroller,
    items,
    height: Math.min(listHeight, MAX_HEIGHT),
    window: { start: firstPage * PAGE_ROWS, count: (lastPage - firstPage + 1) * PAGE_ROWS },
    scrollTo,
  };
}
