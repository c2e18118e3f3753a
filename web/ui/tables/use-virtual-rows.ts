import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { type RefObject, useRef } from 'react';

const PAGE_ROWS = 40;

export interface VirtualRows {
  scroller: RefObject<HTMLDivElement | null>;
  items: VirtualItem[];
  height: number;
  /** The rows to ask the worker for. It changes once a page, not once a row. */
  window: { start: number; count: number };
  scrollTo: (index: number, align?: 'auto' | 'center') => void;
}

export function useVirtualRows(count: number, rowHeight: number, headHeight = 0): VirtualRows {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
    paddingStart: headHeight,
    scrollPaddingStart: headHeight,
  });
  const items = virtualizer.getVirtualItems();
  const firstPage = Math.max(0, Math.floor((items[0]?.index ?? 0) / PAGE_ROWS) - 1);
  const lastPage = Math.floor((items.at(-1)?.index ?? 0) / PAGE_ROWS) + 1;
  return {
    scroller,
    items,
    height: virtualizer.getTotalSize(),
    window: { start: firstPage * PAGE_ROWS, count: (lastPage - firstPage + 1) * PAGE_ROWS },
    scrollTo: (index, align = 'auto') => virtualizer.scrollToIndex(index, { align }),
  };
}
