import type { Step } from '../trace/model.ts';
import { agentOfRow, type Box, gapTop, type Layout, rowBottom } from './layout.ts';
import * as size from './metrics.ts';
import { firstInRow, foldedBefore, inOneTurn } from './rows.ts';

/** What stands around the cards: a sub-agent's band, the bracket of a turn that takes several rows, a fold. */
export type Frame = { id: string; box: Box } & (
  | { kind: 'agent'; name: string }
  | { kind: 'turn' }
  | { kind: 'fold'; steps: number }
);

type Stretch = [first: number, last: number];

export function framesIn(layout: Layout, firstRow: number, lastRow: number): Frame[] {
  const { rows, steps } = layout;
  const stepAt = (row: number): Step | undefined => steps[firstInRow(rows, row)];
  const agents = stretches(firstRow, lastRow, (row) => agentOfRow(layout, row) === agentOfRow(layout, row + 1));
  const turns = stretches(firstRow, lastRow, (row) => inOneTurn(stepAt(row), stepAt(row + 1)));
  return [
    ...agents.flatMap((stretch) => agentBand(layout, stretch)),
    ...turns.filter(([first, last]) => last > first).map((stretch) => turnBracket(layout, stretch)),
    ...stretches(firstRow, lastRow, () => false).flatMap(([row]) => fold(layout, row)),
  ];
}

function stretches(firstRow: number, lastRow: number, joinsNext: (row: number) => boolean): Stretch[] {
  const found: Stretch[] = [];
  for (let first = firstRow, row = firstRow; row <= lastRow; row++) {
    if (row < lastRow && joinsNext(row)) continue;
    found.push([first, row]);
    first = row + 1;
  }
  return found;
}

function agentBand(layout: Layout, [first, last]: Stretch): Frame[] {
  const name = agentOfRow(layout, first);
  if (name === undefined) return [];
  const padding = size.BAND_PADDING;
  const folded = foldedBefore(layout.rows, first) > 0 ? size.HEADING_HEIGHT : 0;
  const y = gapTop(layout, first) + folded + (agentOfRow(layout, first - 1) === undefined ? 0 : padding);
  const box = {
    x: -padding,
    y,
    width: layout.columnWidth + padding * 2,
    height: rowBottom(layout, last) + padding - y,
  };
  return [{ id: `agent-${first}`, kind: 'agent', name, box }];
}

function turnBracket(layout: Layout, [first, last]: Stretch): Frame {
  const y = layout.tops[first] ?? 0;
  return { id: `turn-${first}`, kind: 'turn', box: { x: -20, y, width: 8, height: rowBottom(layout, last) - y } };
}

function fold(layout: Layout, row: number): Frame[] {
  const steps = foldedBefore(layout.rows, row);
  const box = {
    x: 0,
    y: gapTop(layout, row),
    width: layout.columnWidth,
    height: size.HEADING_HEIGHT - size.ROW_GAP / 2,
  };
  return steps > 0 ? [{ id: `fold-${row}`, kind: 'fold', steps, box }] : [];
}
