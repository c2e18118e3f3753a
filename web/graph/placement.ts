import { clamp } from '../common/clamp.ts';
import { cardBox, gapTop, type Layout, rowBottom } from './layout.ts';
import { MARGIN } from './metrics.ts';

/** The part of the canvas that is on screen. */
export interface Sight {
  top: number;
  height: number;
}

/** A card's place on the canvas, which it keeps when the layout changes around it. */
export interface Anchor {
  step: number;
  y: number;
}

/** Steps to bring on screen: all of `first` to `last` if they fit, and else `step`. */
export interface Reveal {
  step: number;
  first: number;
  last: number;
}

export interface Placement {
  /** Added to the layout's heights to get the canvas's. */
  offset: number;
  /** How far the viewport should glide. */
  glide: number;
}

/**
 * A far jump moves the graph under the viewport, not the viewport over the graph. Canvas coordinates thus stay small,
 * as they must: browsers lose precision at some millions of pixels.
 */
export function place(layout: Layout, sight: Sight, anchor: Anchor | undefined, reveal: Reveal | undefined): Placement {
  const offset = anchor ? anchor.y - cardBox(layout, anchor.step).y : sight.top;
  if (!reveal) return { offset, glide: 0 };
  const top = sight.top - offset;
  const wanted = clamp(topToShow(layout, top, sight.height, reveal), 0, layout.height - sight.height);
  const distance = wanted - top;
  const isNear = anchor !== undefined && Math.abs(distance) <= sight.height;
  return isNear ? { offset, glide: distance } : { offset: offset - distance, glide: 0 };
}

function topToShow(layout: Layout, top: number, height: number, { step, first, last }: Reveal): number {
  const extent = (from: number, to: number): [number, number] => [
    gapTop(layout, layout.rows.rowOf[from] ?? 0) - MARGIN,
    rowBottom(layout, layout.rows.rowOf[to] ?? 0) + MARGIN * 2,
  ];
  const whole = extent(first, last);
  const [start, end] = whole[1] - whole[0] <= height ? whole : extent(step, step);
  const nearest = clamp(top, end - height, start);
  const isFar = Math.abs(nearest - top) > height / 2;
  return isFar && end - start < height ? (start + end - height) / 2 : nearest;
}
