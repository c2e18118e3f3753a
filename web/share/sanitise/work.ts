import type { Policy } from '../../analysis/policy/policy.ts';
import type { LinkSelection, Selection } from '../../graph/selection.ts';
import { CUT, HIDDEN_HOST } from '../redaction/marks.ts';
import { mapStrings } from '../redaction/strings.ts';
import { MAX_NOTE_LENGTH, type SharedView, type Target, type Work } from '../work.ts';
import type { Places } from './places.ts';
import type { Plan } from './steps.ts';

/** What is sent of a run, for its notes and selections to be held against. */
export interface Sent extends Pick<Plan, 'places' | 'redactor'> {
  hasFinding(id: string): boolean;
  hasTool(name: string): boolean;
  hasHost(name: string): boolean;
}

function placeLink({ from, to, use }: LinkSelection, places: Places): LinkSelection | undefined {
  if (!places.has(from) || !places.has(to)) return undefined;
  const placed = use && places.range(to, { ...use, end: use.start });
  const ends = { from: places.step(from), to: places.step(to) };
  return { kind: 'link', ...ends, use: placed && { field: placed.field, start: placed.start } };
}

function placeSelection(selection: Selection, { places, hasFinding }: Sent): Selection | undefined {
  if (selection.kind === 'link') return placeLink(selection, places);
  if (selection.kind === 'finding') return hasFinding(selection.id) ? selection : undefined;
  const { step, mark } = selection;
  return places.has(step)
    ? { kind: 'step', step: places.step(step), mark: mark && places.range(step, mark) }
    : undefined;
}

function placeTarget(target: Target, sent: Sent): Target | undefined {
  if (target.kind === 'run') return target;
  if (target.kind !== 'span') return placeSelection(target, sent);
  const { places } = sent;
  const { step } = target;
  return places.has(step) ? { kind: 'span', step: places.step(step), ...places.range(step, target) } : undefined;
}

export function sanitiseView(view: SharedView, sent: Sent): SharedView {
  const selection = view.selection && placeSelection(view.selection, sent);
  return { ...view, selection, chainOnly: view.chainOnly && selection !== undefined };
}

function sanitisePolicy({ allowHosts, pins, ...rest }: Policy, { redactor: { hide } }: Sent): Policy {
  const hideValue = <Value>(value: Value): Value | string =>
    typeof value === 'boolean' || hide(String(value)) === String(value) ? value : hide(String(value));
  return {
    ...mapStrings(rest, hide),
    allowHosts: allowHosts?.map((host) => (hide(host) === host ? host : HIDDEN_HOST)),
    pins: pins?.map(({ values, ...pin }) => ({ ...mapStrings(pin, hide), values: values.map(hideValue) })),
  };
}

/** A stand-in may be longer than its value. */
const withinLimit = (text: string): string =>
  text.length > MAX_NOTE_LENGTH ? text.slice(0, MAX_NOTE_LENGTH - CUT.length) + CUT : text;

/** Whatever is about a step that was left out is left out with it. */
export function sanitiseWork({ trust, lookUps, policy, ...written }: Work, sent: Sent): Work {
  const { places, redactor } = sent;
  const hideNote = (text: string): string => withinLimit(redactor.hide(text));
  const notes = written.notes.flatMap((note) => {
    const target = placeTarget(note.target, sent);
    return target ? { ...note, target, text: hideNote(note.text) } : [];
  });
  const noteIds = new Set(notes.map(({ id }) => id));
  return {
    trust: {
      untrustedPrompts: trust.untrustedPrompts,
      tools: trust.tools.filter(([tool]) => sent.hasTool(tool)).map(([tool, value]) => [redactor.hide(tool), value]),
      steps: trust.steps.filter(([step]) => places.has(step)).map(([step, value]) => [places.step(step), value]),
    },
    lookUps: lookUps.filter(({ name }) => sent.hasHost(name)).map((lookUp) => mapStrings(lookUp, redactor.hide)),
    policy: policy && sanitisePolicy(policy, sent),
    notes,
    verdicts: written.verdicts
      .filter(({ finding }) => sent.hasFinding(finding))
      .map((verdict) => ({ ...verdict, reason: hideNote(verdict.reason) })),
    walkthrough: written.walkthrough
      .filter(({ note }) => noteIds.has(note))
      .map(({ note, view }) => ({ note, view: sanitiseView(view, sent) })),
  };
}
