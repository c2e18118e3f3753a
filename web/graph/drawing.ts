import type { Chain } from './chain.ts';
import type { Edge, Edges } from './edges.ts';
import { MAX_LANES } from './metrics.ts';
import { type Rows, rowSpan } from './rows.ts';

/** How an edge is drawn. A counted edge is only part of its card's "+3 more"; a stub is a label with no line. */
export const Drawn = { Not: 0, Counted: 1, Stub: 2, Direct: 3, InLane: 4 } as const;

export interface Drawing {
  /** One `Drawn` for each edge. */
  styles: Uint8Array;
  /** For each source step, the lane that its edges share. */
  lanes: Uint8Array;
  laneCount: number;
}

export interface DrawingOptions {
  allLinks: boolean;
  ambient: boolean;
  chainOnly: boolean;
  /** The selection's chain. */
  lit: Chain | undefined;
  /** The chains of the findings that matter. */
  pinned: Chain;
}

const SHORT_RUN_STEPS = 20;
const FEW_EDGES = 30;
const ORIGINS_PER_CARD = 2;
const NEAR_ROWS = 7;

export const drawsEveryLink = ({ all, starts }: Edges): boolean =>
  starts.length - 1 <= SHORT_RUN_STEPS || all.length <= FEW_EDGES;

export function chooseDrawing(edges: Edges, rows: Rows, options: DrawingOptions): Drawing {
  const styles = new Uint8Array(edges.all.length);
  const drawsAll = options.allLinks || drawsEveryLink(edges);
  for (const edge of edges.all) {
    const span = rowSpan(rows, edge);
    const line = span === 1 ? Drawn.Direct : Drawn.InLane;
    const isTelling = edge.lead.role !== 'repeat' && edge.index - (edges.starts[edge.to] ?? 0) < ORIGINS_PER_CARD;
    if (options.lit?.edges[edge.index]) styles[edge.index] = line;
    else if (options.chainOnly) styles[edge.index] = Drawn.Not;
    else if (options.pinned.edges[edge.index]) styles[edge.index] = line;
    else if (edge.lead.ambient && !options.ambient) styles[edge.index] = Drawn.Not;
    else if (drawsAll) styles[edge.index] = line;
    else if (isTelling || edge.lead.ambient) styles[edge.index] = span > NEAR_ROWS ? Drawn.Stub : line;
    else styles[edge.index] = Drawn.Counted;
  }
  return { styles, ...assignLanes(edges, rows, styles) };
}

/**
 * All edges from one step share a lane. Lanes go out in the order that they end, so short ones lie inside long ones
 * and seldom cross. Where the lanes run out, the edges become stubs.
 */
function assignLanes(edges: Edges, { rowOf }: Rows, styles: Uint8Array): Omit<Drawing, 'styles'> {
  const inLanes = edges.all.filter((edge) => styles[edge.index] === Drawn.InLane);
  const lastFrom = new Array<Edge | undefined>(rowOf.length);
  for (const edge of inLanes) lastFrom[edge.from] = edge;

  const lanes = new Uint8Array(rowOf.length).fill(MAX_LANES);
  const busyUntil: number[] = [];
  for (const edge of inLanes) {
    if (lastFrom[edge.from] !== edge) continue;
    const free = busyUntil.findIndex((row) => row <= (rowOf[edge.from] ?? 0));
    const lane = free === -1 ? busyUntil.length : free;
    if (lane === MAX_LANES) continue;
    lanes[edge.from] = lane;
    busyUntil[lane] = rowOf[edge.to] ?? 0;
  }
  for (const edge of inLanes) if (lanes[edge.from] === MAX_LANES) styles[edge.index] = Drawn.Stub;
  return { lanes, laneCount: busyUntil.length };
}
