import { Drawn } from './drawing.ts';
import { type Edge, edgesInto } from './edges.ts';
import { type Box, cardBox, type Layout } from './layout.ts';
import * as size from './metrics.ts';
import { lastInRow, stepsInRow } from './rows.ts';

export type Point = [x: number, y: number];

/** An edge's line, which keeps to the gaps between rows and the lanes beside them, and the room for its label. */
export interface Route {
  edge: Edge;
  points: Point[];
  label: Box;
  isStub: boolean;
}

/** The routes that end in these rows, and one for each lane that only passes them. */
export function routesThrough(layout: Layout, firstRow: number, lastRow: number): Route[] {
  const routes: Route[] = [];
  for (let row = firstRow; row <= lastRow; row++) {
    for (const step of stepsInRow(layout.rows, row)) for (const route of routesInto(layout, step)) routes.push(route);
  }
  return routes.concat(routesPast(layout, lastInRow(layout.rows, lastRow)));
}

function routesPast(layout: Layout, lastStep: number): Route[] {
  const { edges, drawing } = layout;
  const nextFrom = new Map<number, Edge>();
  for (let index = edges.starts[lastStep + 1] ?? 0; index < edges.all.length; index++) {
    const edge = drawing.styles[index] === Drawn.InLane ? edges.all[index] : undefined;
    if (edge && edge.from <= lastStep && !nextFrom.has(edge.from)) nextFrom.set(edge.from, edge);
  }
  return [...nextFrom.values()].flatMap((edge) => routesInto(layout, edge.to).filter((route) => route.edge === edge));
}

/** Labels step down and to the right, nearest source first, so that no line into a card crosses another. */
function routesInto(layout: Layout, step: number): Route[] {
  const { styles } = layout.drawing;
  const card = cardBox(layout, step);
  const drawn = edgesInto(layout.edges, step)
    .filter((edge) => (styles[edge.index] ?? Drawn.Not) >= Drawn.Stub)
    .sort((a, b) => b.from - a.from);
  const inletStep = Math.min(size.INLET_STEP, card.width / 2 / drawn.length);
  return drawn.map((edge, order) => {
    const track = (layout.raisedBy[step] ?? 0) + drawn.length - order;
    const x = card.x + size.FIRST_INLET + order * inletStep;
    const y = card.y - size.ARROW_HEIGHT - track * size.TRACK_HEIGHT + size.TRACK_HEIGHT / 2;
    const left = x - size.LABEL_HEIGHT / 2;
    const width = card.x + card.width - size.FIRST_INLET - left;
    return {
      edge,
      points: [...approach(layout, edge, [x, y]), [x, y], [x, card.y]],
      label: { x: left, y: y - size.LABEL_HEIGHT / 2, width, height: size.LABEL_HEIGHT },
      isStub: styles[edge.index] === Drawn.Stub,
    };
  });
}

function laneX(layout: Layout, lane: number): number {
  const { laneCount } = layout.drawing;
  return (
    layout.columnWidth +
    size.FIRST_LANE +
    lane * Math.min(size.LANE_STEP, size.LANES_WIDTH / Math.max(1, laneCount - 1))
  );
}

export const graphWidth = (layout: Layout): number =>
  layout.drawing.laneCount === 0 ? layout.columnWidth : laneX(layout, layout.drawing.laneCount - 1);

/** The way from the source's card to the label. */
function approach(layout: Layout, edge: Edge, [x, y]: Point): Point[] {
  const style = layout.drawing.styles[edge.index];
  if (style === Drawn.Stub) return [];
  const source = cardBox(layout, edge.from);
  const right = source.x + source.width;
  const bottom = source.y + source.height;
  const outlet = right - size.FIRST_INLET / 2;
  if (style === Drawn.Direct) {
    if (x > source.x && x < right) return [[x, bottom]];
    return [
      [outlet, bottom],
      [outlet, y],
    ];
  }
  const lane = laneX(layout, layout.drawing.lanes[edge.from] ?? 0);
  const hasNeighbour = right < layout.columnWidth;
  const exitY = hasNeighbour ? bottom + size.ROW_GAP / 2 : source.y + source.height / 2;
  const exit: Point[] = hasNeighbour
    ? [
        [outlet, bottom],
        [outlet, exitY],
      ]
    : [[right, exitY]];
  return [...exit, [lane, exitY], [lane, y]];
}
