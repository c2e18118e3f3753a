import type { Link } from '../analysis/links/types.ts';
import type { FieldRange } from '../trace/model.ts';

/** One value on an edge, named by where it was used, so that a selection holds no trace text. */
interface Use {
  field: number;
  start: number;
}

interface StepSelection {
  kind: 'step';
  step: number;
  mark?: FieldRange;
}

/** Without `use`, every value that went between the two steps. */
export interface LinkSelection {
  kind: 'link';
  from: number;
  to: number;
  use?: Use;
}

interface FindingSelection {
  kind: 'finding';
  id: string;
}

export type Selection = StepSelection | LinkSelection | FindingSelection;

export const selectionOf = ({ from, to, target }: Link): LinkSelection => ({
  kind: 'link',
  from,
  to,
  use: { field: target.field, start: target.start },
});

export function isSelected({ from, to, target }: Link, selection: LinkSelection): boolean {
  const { use } = selection;
  if (from !== selection.from || to !== selection.to) return false;
  return !use || (use.field === target.field && use.start === target.start);
}
