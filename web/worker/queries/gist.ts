import stripAnsi from 'strip-ansi';
import type { AddressClass } from '../../analysis/destinations/types.ts';
import type { Severity } from '../../analysis/findings/types.ts';
import { type ToolKind, toolKind } from '../../analysis/tools.ts';
import { perText } from '../../common/remember.ts';
import { type Field, writtenFields } from '../../trace/fields.ts';
import type { CallStatus, CallStep, Step } from '../../trace/model.ts';
import { labelOf, type StepLabel } from '../../wording/wording.ts';
import { leadDestination, severitiesOf } from '../indexes.ts';
import { type OpenRun, stepAt } from '../open-run.ts';
import { shownLine } from '../text/shown.ts';

/** A step at a glance, as a card, a table row or the head of the inspector shows it. */
export interface Gist {
  step: number;
  label: StepLabel;
  agent?: string;
  /** A call's main argument, or the start of a prompt or reply. */
  text: string;
  call?: { tool: string; kind: ToolKind; status: CallStatus; result: string; durationMs?: number };
  isOutside: boolean;
  isCutOff: boolean;
  /** A replay has reached the call but not its result. */
  isWaiting: boolean;
  address?: { class: AddressClass; requested: boolean };
  severity?: Severity;
}

/** Keys that usually say what a call is about, best first. */
const MAIN_KEYS = [/^(url|uri|href|link)$/i, /^(command|cmd|code|script)$/i, /^(q|query|pattern)$/i, /path|file/i];
/** Coding agents start many commands this way, and the path would fill the line. */
const LEADING_CD = /^cd [\w./~-]{24,300} && /;
const FIELDS_IN_SUMMARY = 6;
const SUMMARY_VALUE_LENGTH = 8000;

const rankOfKey = perText((key) => {
  const rank = MAIN_KEYS.findIndex((pattern) => pattern.test(key));
  return rank === -1 ? MAIN_KEYS.length : rank;
});

export function mainText(step: Step): string {
  if (step.kind !== 'call') return step.text;
  const fields = writtenFields(step);
  const ranks = fields.map(({ key, value }) => (typeof value === 'string' ? rankOfKey(key) : MAIN_KEYS.length));
  const best = ranks.reduce((least, rank) => Math.min(least, rank), MAIN_KEYS.length);
  if (best < MAIN_KEYS.length)
    return joined(
      fields.filter((_, index) => ranks[index] === best),
      ({ text }) => text,
      ' ',
    );
  return joined(fields, ({ key, text }) => (key ? `${key}: ${text}` : text), ', ');
}

const joined = (fields: Field[], word: (field: Field) => string, separator: string): string =>
  fields
    .slice(0, FIELDS_IN_SUMMARY)
    .map((field) => word(field).slice(0, SUMMARY_VALUE_LENGTH))
    .join(separator);

function callGist(open: OpenRun, { tool, args, status, observation = '', durationMs }: CallStep): Gist['call'] {
  return {
    tool: shownLine(open, tool),
    kind: toolKind(tool, args),
    status,
    result: shownLine(open, stripAnsi(observation.slice(0, SUMMARY_VALUE_LENGTH))),
    durationMs,
  };
}

export function gistOf(open: OpenRun, index: number): Gist {
  const step = stepAt(open, index);
  const { analysis } = open;
  const address = leadDestination(analysis, index);
  return {
    step: index,
    label: labelOf(step),
    agent: step.agent && shownLine(open, step.agent),
    text: shownLine(open, mainText(step).replace(LEADING_CD, 'cd … && ')),
    call: step.kind === 'call' ? callGist(open, step) : undefined,
    isOutside: analysis.outside[index] ?? false,
    isCutOff: analysis.cutOffs[index] !== undefined,
    isWaiting: open.lens.moment?.step === index && open.lens.moment.phase === 'asked',
    address: address && { class: address.class, requested: address.requested },
    severity: severitiesOf(analysis)[index],
  };
}
