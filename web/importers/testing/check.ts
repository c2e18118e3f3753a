import { expect } from 'vitest';
import type { CallStep, Run, Step } from '../../trace/model.ts';
import { asText } from '../json.ts';
import { toNative } from '../native.ts';
import { readTraceFile, readTraceText } from '../read.ts';
import { json } from './story.ts';

export const bytesOf = (text: string) => new TextEncoder().encode(text);
const withoutRaw = (steps: Step[]) => steps.map(({ raw: _, ...step }) => step);
export const callsOf = (run: Run) => run.steps.filter((step): step is CallStep => step.kind === 'call');

/** A step as one line: its turn, then what happened. */
function line(step: Step) {
  const start = `${step.turn} ${step.agent === undefined ? '' : `[${step.agent}] `}`;
  if (step.kind !== 'call') return `${start}${step.kind === 'prompt' ? step.role : 'reply'}: ${step.text}`;
  const status = step.status === 'ok' ? '' : ` (${step.status})`;
  return `${start}${step.tool} ${asText(step.args)}${step.observation === undefined ? '' : ` → ${step.observation}`}${status}`;
}

const outlineOf = (run: Run) => run.steps.map(line);

/** What the rest of the app relies on in any run. */
export function expectSound(run: Run) {
  let turn = 0;
  for (const step of run.steps) {
    expect(step.turn).toBeGreaterThanOrEqual(turn);
    turn = step.turn;
    expect(step.raw).toBeDefined();
    if (step.kind === 'call') expect(step.resultTurn).toBeGreaterThan(step.turn);
    expect(typeof (step.kind === 'call' ? step.tool : step.text)).toBe('string');
  }
  const [again] = readTraceText('again', json(toNative(run))).runs;
  expect({ ...again, steps: withoutRaw(again!.steps) }).toEqual({ ...run, steps: withoutRaw(run.steps) });
}

/**
 * Reads a fixture through the check that every importer must pass: no error, the same steps whatever the file is
 * called, sound turns, and a round trip through the native format.
 */
export function read(fixture: unknown) {
  const bytes =
    fixture instanceof Uint8Array ? fixture : bytesOf(typeof fixture === 'string' ? fixture : json(fixture));
  const file = readTraceFile('trace.json', bytes);
  expect(file.error).toBeUndefined();
  expect(readTraceFile('', bytes).runs.map(({ steps }) => steps)).toEqual(file.runs.map(({ steps }) => steps));
  for (const run of file.runs) expectSound(run);
  const run = file.runs[0]!;
  return { ...file, run, calls: callsOf(run), outline: outlineOf(run), codes: file.warnings.map(({ code }) => code) };
}

export const outline = (fixture: unknown) => read(fixture).outline;

export function errorOf(input: string | Uint8Array) {
  return readTraceFile('trace.json', typeof input === 'string' ? bytesOf(input) : input).error;
}
