import type { Selection } from '../graph/selection.ts';
import type { Target } from '../share/work.ts';

/** With nothing selected, a note is about the run. */
export function targetFor(selection: Selection | undefined): Target {
  if (!selection) return { kind: 'run' };
  return selection.kind === 'step' ? { kind: 'step', step: selection.step } : selection;
}

export function selectionFor(target: Target): Selection | undefined {
  if (target.kind !== 'span') return target.kind === 'run' ? undefined : target;
  const { step, field, start, end } = target;
  return { kind: 'step', step, mark: { field, start, end } };
}

/** The same for a step and all its spans, and for all the values between two steps. */
export function subjectOf(of: Target | Selection | undefined): string {
  if (!of || of.kind === 'run') return 'run';
  if (of.kind === 'finding') return `finding ${of.id}`;
  return of.kind === 'link' ? `link ${of.from} ${of.to}` : `step ${of.step}`;
}

export const isAbout = (target: Target, selection: Selection | undefined): boolean =>
  subjectOf(target) === subjectOf(selection);
