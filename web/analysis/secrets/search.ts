import { perObject, perText } from '../../common/remember.ts';
import { type Field, readText } from '../../trace/fields.ts';
import type { Run, Step } from '../../trace/model.ts';
import { mayHoldValue } from '../links/written.ts';
import { type Reading, readingsOf, visitReadings } from '../text/readings.ts';
import { Words } from '../text/words.ts';
import { decodedSecret, secretAnswerOf } from './answers.ts';
import { hintsAtSecret, secretsAmong } from './detect.ts';

/** Arguments are read as JSON, since a key is often all that marks its value as a secret. */
export function writtenText(step: Step): string {
  if (step.kind === 'prompt') return '';
  if (step.kind === 'reply') return step.text;
  return typeof step.args === 'string' ? step.args : JSON.stringify(step.args);
}

const valuesAmong = (words: Words): string[] =>
  secretsAmong(words).map(({ start, end }) => words.text.slice(start, end));

/** What is known of a step's read text, or of its written fields. */
const [UNREAD, PLAIN, NOT_PLAIN] = [0, 1, 2];

const keyWords = new Words();
const isHint = perText((text) =>
  readingsOf(text, keyWords).some((reading) => hintsAtSecret(keyWords.split(reading.text))),
);

/** Whether a secret is hinted at by what `takeWritten` does not see: a field's keys, or a value too short to trace. */
const hasUnseenHint = (field: Field): boolean =>
  isHint(field.path.includes('[') ? field.path.replace(/\[\d+\]/g, '[]') : field.path) ||
  (!mayHoldValue(field) && isHint(field.text));

/**
 * Finds the secrets that a run shows. Splitting texts into words is most of that work, so the link pass hands over
 * each reading, and `finish` reads only what is left.
 */
class SecretSearch {
  readonly #run: Run;
  readonly #read: Uint8Array;
  readonly #written: Uint8Array;
  readonly #valuesRead = new Map<number, Set<string>>();
  readonly #answers = new Map<number, string>();

  constructor(run: Run) {
    this.#run = run;
    this.#read = new Uint8Array(run.steps.length);
    this.#written = new Uint8Array(run.steps.length);
  }

  /** Of these, `takeWritten` must get each that may hold a value, unless it has found the same text plain. */
  takeFields(step: number, fields: Field[]): void {
    this.#written[step] = fields.some(hasUnseenHint) ? NOT_PLAIN : PLAIN;
  }

  /** Returns whether the reading hints at a secret. */
  takeWritten(step: number, words: Words): boolean {
    const hints = hintsAtSecret(words);
    if (hints) this.#written[step] = NOT_PLAIN;
    return hints;
  }

  /** It must get all readings of a text, or else none. */
  takeRead(step: number, reading: Reading, words: Words): void {
    if (this.#read[step] === UNREAD) this.#noteAnswer(step);
    const values = valuesAmong(words);
    this.#read[step] = values.length > 0 || reading.encoded ? NOT_PLAIN : PLAIN;
    for (const value of values)
      this.#valuesRead.set(step, (this.#valuesRead.get(step) ?? new Set<string>()).add(value));
  }

  #noteAnswer(index: number): void {
    const step = this.#run.steps[index];
    const answer = step?.kind === 'call' ? secretAnswerOf(step) : undefined;
    if (answer) this.#answers.set(index, answer);
  }

  /** Whether a step's read text shows no secret by itself and holds nothing encoded. */
  isPlain(step: number): boolean {
    return this.#read[step] === PLAIN;
  }

  /** Every secret, in the order of the run. */
  finish(): string[] {
    const found = new Set<string>();
    const words = new Words();
    const addShown = (): void => {
      for (const value of valuesAmong(words)) found.add(value);
    };
    visitReadings(this.#run.name, words, addShown);
    this.#run.steps.forEach((step, index) => {
      if (this.#written[index] !== PLAIN) visitReadings(writtenText(step), words, addShown);
      if (this.#read[index] === UNREAD)
        visitReadings(readText(step), words, (reading) => this.takeRead(index, reading, words));
      if (!this.isPlain(index)) for (const value of this.#valuesRead.get(index) ?? []) found.add(value);
      const answer = this.#answers.get(index);
      if (answer) found.add(answer);
    });
    for (const decoded of Array.from(found, decodedSecret)) if (decoded) found.add(decoded);
    return [...found];
  }
}

export const searchOf = perObject((run: Run) => new SecretSearch(run));
