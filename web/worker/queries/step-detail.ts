import type { Destination } from '../../analysis/destinations/types.ts';
import type { Finding } from '../../analysis/findings/types.ts';
import { provenanceOf } from '../../analysis/links/provenance.ts';
import type { CutOff, Provenance } from '../../analysis/links/types.ts';
import type { Decision } from '../../analysis/policy/types.ts';
import { readText, textOf, writtenFields } from '../../trace/fields.ts';
import { type FieldRange, type Range, READ_TEXT } from '../../trace/model.ts';
import { destinationsAt } from '../indexes.ts';
import { type OpenRun, sealedViewOf, stepAt } from '../open-run.ts';
import { type Mark, marksIn } from '../text/marks.ts';
import { type Passage, passageOf, windowOn } from '../text/passage.ts';
import { SECRET_REACH, shown, shownDestination, shownLine } from '../text/shown.ts';
import { type TreeLine, treeOf } from '../text/tree.ts';
import { type Gist, gistOf } from './gist.ts';
import { decisionAt } from './policy.ts';

interface FieldDetail {
  field: number;
  path: string;
  provenance: Provenance;
  body: Body;
}

/** As much of one text as is asked for. */
export interface Body {
  passage: Passage;
  /** The same part as a tree, if the text is JSON. */
  tree?: TreeLine[];
}

export interface StepDetail extends Gist {
  /** The tool's name as recorded, for the trust switch. */
  toolKey?: string;
  startedAt?: number;
  cutOff?: CutOff;
  fields: FieldDetail[];
  fieldCount: number;
  read?: Body;
  destinations: Destination[];
  findings: Finding[];
  decision?: Decision;
  hasRaw: boolean;
}

const LISTED = 60;
const FIELD_LENGTH = 1500;
const BODY_LENGTH = 6000;
const RAW_LENGTH = 200_000;

export function stepDetailOf(open: OpenRun, index: number, focus?: FieldRange): StepDetail | undefined {
  const { run, analysis } = open;
  if (index >= run.steps.length) return undefined;
  const step = stepAt(open, index);
  const provenance = sealedViewOf(open)?.provenance?.[index] ?? provenanceOf(run, analysis.links, index);
  const fields = writtenFields(step).map(({ path, text }, field) => ({ path, text, field }));
  const firstView = (field: number, text: string, size: number): Body => {
    const marks = marksIn(open, index, field);
    const focused = focus?.field === field ? focus : undefined;
    return bodyOf(open, text, windowOn(text.length, size, focused), marks, focused);
  };
  const hasRead = step.kind === 'prompt' || (step.kind === 'call' && step.observation !== undefined);
  return {
    ...gistOf(open, index),
    ...(step.kind === 'call' && { toolKey: step.tool, startedAt: step.startedAt }),
    cutOff: analysis.cutOffs[index],
    fields: fields
      .filter(({ field }) => field < LISTED || field === focus?.field)
      .map(({ field, path, text }) => ({
        field,
        path: shownLine(open, path),
        provenance: provenance[field] ?? 'plain',
        body: firstView(field, text, step.kind === 'reply' ? BODY_LENGTH : FIELD_LENGTH),
      })),
    fieldCount: fields.length,
    read: hasRead ? firstView(READ_TEXT, readText(step), BODY_LENGTH) : undefined,
    destinations: distinctHosts(destinationsAt(analysis, index)).map((one) => shownDestination(open, one)),
    findings: analysis.findings.filter(({ steps }) => steps.includes(index)).slice(0, LISTED),
    decision: decisionAt(open, index),
    hasRaw: step.raw !== undefined,
  };
}

function distinctHosts(destinations: Destination[]): Destination[] {
  const byHost = new Map<string, Destination>();
  for (const one of destinations) if (!byHost.get(one.host)?.requested) byHost.set(one.host, one);
  return [...byHost.values()].slice(0, LISTED);
}

function bodyOf(open: OpenRun, text: string, range: Range, marks: Mark[], focus?: Range): Body {
  const all = focus ? [{ start: focus.start, end: focus.end, focus: true }, ...marks] : marks;
  return { passage: passageOf(open, text, range, all), tree: treeOf(open, text, range, all) };
}

/** Another part of one of a step's texts. */
export function bodyPartOf(open: OpenRun, step: number, { field, start, end }: FieldRange): Body {
  const text = textOf(stepAt(open, step), field);
  const range = { start: Math.max(0, start), end: Math.min(text.length, end) };
  return bodyOf(open, text, range, marksIn(open, step, field));
}

export function rawRecordOf(open: OpenRun, step: number): { text: string; isClipped: boolean } {
  const text = JSON.stringify(stepAt(open, step).raw, null, 2) ?? '';
  return {
    text: shown(open, text.slice(0, RAW_LENGTH + SECRET_REACH)).slice(0, RAW_LENGTH),
    isClipped: text.length > RAW_LENGTH,
  };
}
