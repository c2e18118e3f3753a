import { clamp } from '../../common/clamp.ts';
import { edgesFrom, edgesInto } from '../../graph/edges.ts';
import type { Selection } from '../../graph/selection.ts';
import { edgesOf } from '../indexes.ts';
import type { OpenRun } from '../open-run.ts';

export type Move = { to: 'step' | 'finding'; by: number } | { to: 'origin' | 'use' };

/** The steps that a selection names, in order. */
export function stepsOf({ run, analysis }: OpenRun, selection: Selection | undefined): number[] {
  if (!selection) return [];
  if (selection.kind === 'finding') return analysis.findings.find(({ id }) => id === selection.id)?.steps ?? [];
  const steps = selection.kind === 'step' ? [selection.step] : [selection.from, selection.to];
  return steps.filter((step) => step < run.steps.length);
}

/** Where a key leads from a selection, if anywhere. */
export function moveFrom(open: OpenRun, selection: Selection | undefined, move: Move): Selection | undefined {
  if (move.to === 'finding') return nextFinding(open, selection, move.by);
  if (move.to !== 'step') return alongLink(open, selection, move.to);
  const current = stepsOf(open, selection).at(-1) ?? -1;
  return { kind: 'step', step: clamp(current + move.by, 0, open.run.steps.length - 1) };
}

function nextFinding(
  { analysis: { findings } }: OpenRun,
  selection: Selection | undefined,
  by: number,
): Selection | undefined {
  const current = findings.findIndex(({ id }) => selection?.kind === 'finding' && id === selection.id);
  const next = findings.at(current === -1 ? 0 : (current + by) % findings.length);
  return next && { kind: 'finding', id: next.id };
}

/** From a step onto its most telling link, and from a link onto the step at its end. */
function alongLink(open: OpenRun, selection: Selection | undefined, way: 'origin' | 'use'): Selection | undefined {
  if (selection?.kind !== 'step') {
    const step = stepsOf(open, selection).at(way === 'origin' ? 0 : -1);
    return step === undefined ? undefined : { kind: 'step', step };
  }
  const edges = (way === 'origin' ? edgesInto : edgesFrom)(edgesOf(open.analysis), selection.step);
  const edge = edges.find(({ lead }) => lead.role !== 'repeat' && !lead.ambient) ?? edges[0];
  return edge && { kind: 'link', from: edge.from, to: edge.to };
}
