import { readText } from '../../trace/fields.ts';
import type { Range, Run, Step } from '../../trace/model.ts';
import { detectSecrets, plainReadingsOf } from './detect.ts';
import { KnownSecrets, type SecretRange } from './known.ts';

export const MASK = '••••••';

export interface Secrets {
  /** Where secrets, or pieces or encodings of them, stand in a text. In order, and never overlapping. */
  rangesIn(text: string): Range[];
  /** The text with each of those ranges replaced by `MASK`. */
  mask(text: string): string;
  /** Every secret of the run, decoded, in the order found. */
  values(): string[];
  /** As `rangesIn`, but each range names its secret, and they may overlap. */
  occurrencesIn(text: string): SecretRange[];
}

/** Arguments are read as JSON, since a key is often all that marks its value as a secret. */
export function writtenText(step: Step): string {
  if (step.kind === 'prompt') return '';
  if (step.kind === 'reply') return step.text;
  return typeof step.args === 'string' ? step.args : JSON.stringify(step.args);
}

function collect(texts: Iterable<string>): string[] {
  const values = new Set<string>();
  for (const text of texts) {
    for (const reading of plainReadingsOf(text)) {
      for (const { start, end } of detectSecrets(reading.text)) values.add(reading.text.slice(start, end));
    }
  }
  return [...values];
}

function merge(ranges: Range[]): Range[] {
  const merged: Range[] = [];
  for (const { start, end } of ranges.sort((one, other) => one.start - other.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** Hides the secrets that `findValues` gives, and any further one that a text shows by itself. */
export function createSecrets(findValues: () => string[]): Secrets {
  let found: string[] | undefined;
  let known: KnownSecrets | undefined;
  const values = (): string[] => {
    found ??= findValues();
    return found;
  };

  function occurrencesIn(text: string): SecretRange[] {
    known ??= new KnownSecrets(values());
    const readings = plainReadingsOf(text);
    // What looks like an escape may be a backslash before a secret.
    const occurrences = readings[0]?.text === text ? [] : known.rangesIn(text);
    for (const { text: plain, locate } of readings) {
      for (const { start, end, secret } of known.rangesIn(plain)) occurrences.push({ ...locate(start, end), secret });
      for (const { start, end } of detectSecrets(plain)) {
        occurrences.push({ ...locate(start, end), secret: plain.slice(start, end) });
      }
    }
    return occurrences;
  }

  const rangesIn = (text: string): Range[] => merge(occurrencesIn(text));

  function mask(text: string): string {
    let masked = '';
    let copiedTo = 0;
    for (const { start, end } of rangesIn(text)) {
      masked += text.slice(copiedTo, start) + MASK;
      copiedTo = end;
    }
    return masked + text.slice(copiedTo);
  }

  return { rangesIn, mask, values, occurrencesIn };
}

function* textsOf(run: Run): Generator<string> {
  yield run.name;
  for (const step of run.steps) {
    yield writtenText(step);
    yield readText(step);
  }
}

const secretsByRun = new WeakMap<Run, Secrets>();

/** A run is searched once, when its secrets are first needed. */
export function secretsOf(run: Run): Secrets {
  const secrets = secretsByRun.get(run) ?? createSecrets(() => collect(textsOf(run)));
  secretsByRun.set(run, secrets);
  return secrets;
}
