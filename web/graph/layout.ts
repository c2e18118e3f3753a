import { firstWhere } from '../analysis/text/search.ts';
import type { Step } from '../trace/model.ts';
import { chooseDrawing, type Drawing, type DrawingOptions, Drawn } from './drawing.ts';
import type { Edges } from './edges.ts';
import * as size from './metrics.ts';
import { arrangeRows, firstInRow, foldedBefore, lastInRow, type Rows } from './rows.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Only the heights are worked out for the whole run; all other geometry is derived for the rows on screen. */
export interface Layout {
  steps: Step[];
  edges: Edges;
  rows: Rows;
  drawing: Drawing;
  /** The top of each row's cards. */
  tops: Float64Array;
  /** How many tracks lie between a card and its lowest label. */
  raisedBy: Int32Array;
  columnWidth: number;
  height: number;
}

export function layOut(
  steps: Step[],
  edges: Edges,
  options: DrawingOptions,
  columnWidth = size.COLUMN_WIDTH.usual,
): Layout {
  const rows = arrangeRows(
    steps,
    columnWidth < size.TWO_CARDS_WIDTH ? 1 : 2,
    options.chainOnly ? options.lit?.steps : undefined,
  );
  const drawing = chooseDrawing(edges, rows, options);
  const tops = new Float64Array(rows.count);
  const layout = {
    steps,
    edges,
    rows,
    drawing,
    tops,
    columnWidth,
    raisedBy: new Int32Array(steps.length),
    height: size.MARGIN,
  };
  for (let row = 0; row < rows.count; row++) {
    const tracks = stackTracks(layout, row);
    const labels = tracks ? tracks * size.TRACK_HEIGHT + size.ARROW_HEIGHT : 0;
    tops[row] = layout.height + headingHeight(layout, row) + labels;
    layout.height = rowBottom(layout, row) + size.ROW_GAP;
  }
  layout.height += size.BOTTOM_MARGIN;
  return layout;
}

/** A line from a lane passes over the cards to its target's right, so that target's labels go above theirs. */
function stackTracks({ rows, edges, drawing, raisedBy }: Layout, row: number): number {
  let tracks = 0;
  for (let place = (rows.starts[row + 1] ?? 0) - 1; place >= (rows.starts[row] ?? 0); place--) {
    const step = rows.steps[place] ?? 0;
    let labels = 0;
    let hasLines = false;
    for (let edge = edges.starts[step] ?? 0; edge < (edges.starts[step + 1] ?? 0); edge++) {
      const style = drawing.styles[edge] ?? Drawn.Not;
      if (style >= Drawn.Stub) labels++;
      hasLines ||= style >= Drawn.Direct;
    }
    const raised = hasLines ? tracks : 0;
    raisedBy[step] = raised;
    tracks = Math.max(tracks, raised + labels);
  }
  return tracks;
}

export const agentOfRow = ({ steps, rows }: Layout, row: number): string | undefined =>
  row >= 0 && row < rows.count ? steps[firstInRow(rows, row)]?.agent : undefined;

function headingHeight(layout: Layout, row: number): number {
  const [before, agent] = [agentOfRow(layout, row - 1), agentOfRow(layout, row)];
  const fold = foldedBefore(layout.rows, row) > 0 ? size.HEADING_HEIGHT : 0;
  if (before === agent) return fold;
  return fold + (before === undefined ? 0 : size.BAND_PADDING) + (agent === undefined ? 0 : size.HEADING_HEIGHT);
}

export function rowBottom({ steps, rows, tops }: Layout, row: number): number {
  const isCall = steps[firstInRow(rows, row)]?.kind === 'call';
  return (tops[row] ?? 0) + (isCall ? size.CALL_HEIGHT : size.TEXT_HEIGHT);
}

/** Where the room above a row's cards begins. */
export const gapTop = (layout: Layout, row: number): number =>
  row === 0 ? size.MARGIN : rowBottom(layout, row - 1) + size.ROW_GAP;

export function cardBox(layout: Layout, step: number): Box {
  const { rows, tops, columnWidth } = layout;
  const row = rows.rowOf[step] ?? 0;
  const cards = (rows.starts[row + 1] ?? 1) - (rows.starts[row] ?? 0);
  const width = (columnWidth - size.CARD_GAP * (cards - 1)) / cards;
  const y = tops[row] ?? 0;
  const x = step === lastInRow(rows, row) ? columnWidth - width : 0;
  return { x, y, width, height: rowBottom(layout, row) - y };
}

/** The last row whose cards start at or above `y`. */
export function rowAt({ tops }: Layout, y: number): number {
  return Math.max(0, firstWhere(tops.length, (row) => (tops[row] ?? 0) > y) - 1);
}
