import type { LinkRole } from '../../analysis/links/types.ts';
import type { Decision } from '../../analysis/policy/types.ts';
import { clamp } from '../../common/clamp.ts';
import { perObject, remember } from '../../common/remember.ts';
import { chainOf } from '../../graph/chain.ts';
import { Drawn } from '../../graph/drawing.ts';
import { edgesInto } from '../../graph/edges.ts';
import { type Frame, framesIn } from '../../graph/frames.ts';
import { type Box, cardBox, type Layout, layOut, rowAt } from '../../graph/layout.ts';
import { type Anchor, place, type Reveal, type Sight } from '../../graph/placement.ts';
import { graphWidth, type Point, type Route, routesThrough } from '../../graph/routes.ts';
import { lastInRow, stepsInRow } from '../../graph/rows.ts';
import { isSelected, type Selection } from '../../graph/selection.ts';
import { edgesOf, pinnedChainOf } from '../indexes.ts';
import type { OpenRun } from '../open-run.ts';
import { shownLine } from '../text/shown.ts';
import { type Gist, gistOf } from './gist.ts';
import { stepsOf } from './moves.ts';
import { decisionAt } from './policy.ts';

export interface GraphOptions {
  selection?: Selection;
  chainOnly: boolean;
  allLinks: boolean;
  ambient: boolean;
}

export interface SceneRequest {
  options: GraphOptions;
  columnWidth?: number;
  sight: Sight;
  anchor?: Anchor;
  /** A step to bring on screen, or the selection. */
  reveal?: number | 'selection';
}

export interface Card extends Gist {
  box: Box;
  isDimmed: boolean;
  isSelected: boolean;
  /** Edges into it that are not drawn. */
  moreEdges: number;
  decision?: Decision;
}

export interface DrawnEdge extends Omit<Route, 'edge'> {
  from: number;
  to: number;
  role: LinkRole;
  value: string;
  /** Further values between the same two steps. */
  moreValues: number;
  /** A replay has just reached its target. */
  isArriving: boolean;
  isDimmed: boolean;
  isSelected: boolean;
}

/** The part of the graph that is on screen, and some more on either side, in canvas coordinates. */
export interface Scene {
  cards: Card[];
  edges: DrawnEdge[];
  frames: Frame[];
  /** The part of the canvas that the scene covers. */
  covers: Sight;
  /** The whole graph. */
  extent: Box;
  glide: number;
}

const OVERSCAN = 500;

const layoutsOf = perObject(({ run, analysis }: OpenRun) =>
  remember(({ selection, chainOnly, ...switches }: GraphOptions, columnWidth?: number) => {
    const edges = edgesOf(analysis);
    const lit = selection && chainOf(selection, edges, analysis.findings);
    const options = { ...switches, lit, chainOnly: chainOnly && lit !== undefined, pinned: pinnedChainOf(analysis) };
    return { lit, layout: layOut(run.steps, edges, options, columnWidth) };
  }),
);

export function sceneOf(open: OpenRun, { options, columnWidth, sight, anchor, reveal }: SceneRequest): Scene {
  const { layout, lit } = layoutsOf(open)(options, columnWidth);
  const { selection } = options;
  const last = open.run.steps.length - 1;
  const kept = anchor && anchor.step <= last ? anchor : undefined;
  const { offset, glide } = place(layout, sight, kept, revealOf(open, kept ? reveal : (reveal ?? last), selection));
  const covers = {
    top: sight.top + Math.min(0, glide) - OVERSCAN,
    height: sight.height + Math.abs(glide) + OVERSCAN * 2,
  };
  const firstRow = rowAt(layout, covers.top - offset);
  const lastRow = Math.min(layout.rows.count - 1, rowAt(layout, covers.top + covers.height - offset) + 1);
  const moved = (box: Box): Box => ({ ...box, y: box.y + offset });
  // A line is cut a little outside the scene, since its far end may be millions of pixels away.
  const movedPoint = ([x, y]: Point): Point => [
    x,
    clamp(y + offset, covers.top - OVERSCAN, covers.top + covers.height + OVERSCAN),
  ];
  const steps = Array.from({ length: lastRow - firstRow + 1 }, (_, row) => stepsInRow(layout.rows, firstRow + row));
  const lastShown = lastInRow(layout.rows, lastRow);

  return {
    cards: steps.flat().map((step) => ({
      ...gistOf(open, step),
      box: moved(cardBox(layout, step)),
      isDimmed: lit !== undefined && !lit.steps[step],
      isSelected: selection?.kind === 'step' && selection.step === step,
      moreEdges: countUndrawn(layout, step),
      decision: decisionAt(open, step),
    })),
    edges: routesThrough(layout, firstRow, lastRow).map((route) => ({
      ...describeEdge(open, route, selection),
      points: route.points.map(movedPoint),
      label: route.edge.to > lastShown ? { ...route.label, width: 0 } : moved(route.label),
      isDimmed: lit !== undefined && !lit.edges[route.edge.index],
    })),
    frames: framesIn(layout, firstRow, lastRow).map((frame) => ({
      ...frame,
      ...(frame.kind === 'agent' && { name: shownLine(open, frame.name) }),
      box: moved(frame.box),
    })),
    covers,
    extent: { x: 0, y: offset, width: graphWidth(layout), height: layout.height },
    glide,
  };
}

const countUndrawn = ({ edges, drawing }: Layout, step: number): number =>
  edgesInto(edges, step).filter(({ index }) => drawing.styles[index] === Drawn.Counted).length;

function describeEdge(
  open: OpenRun,
  { edge, isStub }: Route,
  selection: Selection | undefined,
): Omit<DrawnEdge, 'points' | 'label' | 'isDimmed'> {
  const selected = selection?.kind === 'link' ? edge.links.find((link) => isSelected(link, selection)) : undefined;
  const lead = (selection?.kind === 'link' && selection.use && selected) || edge.lead;
  return {
    from: edge.from,
    to: edge.to,
    role: edge.lead.role,
    value: shownLine(open, lead.value),
    moreValues: new Set(edge.links.map(({ value }) => value)).size - 1,
    isStub,
    isArriving: edge.to === open.lens.moment?.step && edge.lead.role !== 'repeat',
    isSelected: selected !== undefined,
  };
}

function revealOf(open: OpenRun, reveal: SceneRequest['reveal'], selection: Selection | undefined): Reveal | undefined {
  if (reveal === undefined) return undefined;
  const steps = reveal === 'selection' ? stepsOf(open, selection) : [Math.min(reveal, open.run.steps.length - 1)];
  const [first = 0] = steps;
  const last = steps.at(-1) ?? first;
  return { step: last, first, last };
}
