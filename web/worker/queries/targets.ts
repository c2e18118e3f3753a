import type { Finding } from '../../analysis/findings/types.ts';
import { edgeBetween } from '../../graph/edges.ts';
import { isSelected } from '../../graph/selection.ts';
import type { Target } from '../../share/work.ts';
import { textOf } from '../../trace/fields.ts';
import type { Range } from '../../trace/model.ts';
import { edgesOf } from '../indexes.ts';
import type { OpenRun } from '../open-run.ts';
import { passageOf } from '../text/passage.ts';
import { shownLine } from '../text/shown.ts';

/** What it takes to name the thing that a note is about. */
export interface Described {
  finding?: Finding;
  /** A call's tool, a link's value or the start of a span. */
  text?: string;
}

const QUOTED_LENGTH = 120;

/** One for each target; undefined where the run or its analysis no longer holds it. */
export function describeTargets(open: OpenRun, targets: Target[]): (Described | undefined)[] {
  return targets.map((target) => describe(open, target));
}

function describe(open: OpenRun, target: Target): Described | undefined {
  if (target.kind === 'run') return {};
  if (target.kind === 'finding') {
    const finding = open.analysis.findings.find(({ id }) => id === target.id);
    return finding && { finding };
  }
  if (target.kind === 'link') {
    const edge = edgeBetween(edgesOf(open.analysis), target.from, target.to);
    const link = target.use ? edge?.links.find((one) => isSelected(one, target)) : edge?.lead;
    return link && { text: shownLine(open, link.value, QUOTED_LENGTH) };
  }
  const step = open.run.steps[target.step];
  if (!step) return undefined;
  if (target.kind === 'span') return quote(open, textOf(step, target.field), target);
  return step.kind === 'call' ? { text: shownLine(open, step.tool) } : {};
}

/** Masked in its context, since a span may hold only a part of a secret. */
function quote(open: OpenRun, text: string, { start, end }: Range): Described | undefined {
  if (start >= end || end > text.length) return undefined;
  const passage = passageOf(open, text, { start, end: Math.min(end, start + QUOTED_LENGTH) }, []);
  return { text: passage.segments.map((segment) => segment.text).join('') + (passage.end < end ? '…' : '') };
}
