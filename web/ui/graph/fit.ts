import type { CoordinateExtent } from '@xyflow/react';
import type { Box } from '../../graph/layout.ts';
import { COLUMN_WIDTH, FIRST_LANE, LANES_WIDTH } from '../../graph/metrics.ts';

export const [MIN_ZOOM, MAX_ZOOM] = [0.3, 2];
const LARGE_ZOOM = 1.5;
const LEFT_MARGIN = 26;
const RIGHT_MARGIN = FIRST_LANE + LANES_WIDTH + 6;
const MARGINS = LEFT_MARGIN + RIGHT_MARGIN;

/** The cards take the width that there is, so that their text keeps its size. `large` magnifies, for a projector. */
export function fitted(width: number, large: boolean): { x: number; zoom: number; columnWidth: number } {
  const magnified = large ? Math.min(LARGE_ZOOM, width / (COLUMN_WIDTH.usual + MARGINS)) : 1;
  const zoom = Math.min(Math.max(1, magnified), width / (COLUMN_WIDTH.least + MARGINS));
  const columnWidth = Math.min(COLUMN_WIDTH.most, Math.floor((width / zoom - MARGINS) / 4) * 4);
  return { zoom, columnWidth, x: Math.round((width - (columnWidth + MARGINS) * zoom) / 2 + LEFT_MARGIN * zoom) };
}

export const panLimits = ({ y, height }: Box, columnWidth: number, sightHeight: number): CoordinateExtent => [
  [-LEFT_MARGIN, y],
  [columnWidth + RIGHT_MARGIN, y + Math.max(height, sightHeight)],
];
