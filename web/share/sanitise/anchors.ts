import type { Analysis } from '../../analysis/analyse.ts';
import { addTo } from '../../common/groups.ts';
import { type Range, READ_TEXT } from '../../trace/model.ts';
import { BODY_LENGTH } from '../redaction/excerpts.ts';
import type { SharedView, Work } from '../work.ts';
import type { Places } from './places.ts';

export type Anchors = (step: number, field: number) => Range[];

/** What an excerpt is cut around: linked values, addresses, and the text that a note or a selection points at. */
export function anchorsOf(analysis: Analysis, work: Work, view: SharedView | undefined, { has }: Places): Anchors {
  const byStep: (Map<number, Range[]> | undefined)[] = [];
  function add(step: number, field: number, start: number, end: number): void {
    byStep[step] ??= new Map();
    addTo(byStep[step], field, { start, end });
  }
  const addStart = (step: number, field: number, { start, end }: Range): void =>
    add(step, field, start, Math.min(end, start + BODY_LENGTH));

  for (const { from, to, source, target } of analysis.links) {
    if (!has(from) || !has(to)) continue;
    addStart(from, READ_TEXT, source);
    addStart(to, target.field, target);
  }
  for (const one of analysis.destinations) if (one.end > one.start) addStart(one.step, one.field, one);
  for (const { target } of work.notes)
    if (target.kind === 'span') add(target.step, target.field, target.start, target.end);
  for (const selection of [view?.selection, ...work.walkthrough.map((stop) => stop.view.selection)]) {
    if (selection?.kind === 'step' && selection.mark) addStart(selection.step, selection.mark.field, selection.mark);
  }
  return (step, field) => byStep[step]?.get(field) ?? [];
}
