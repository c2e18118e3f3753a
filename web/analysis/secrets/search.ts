import { readText } from '../../trace/fields.ts';
import type { Run, Step } from '../../trace/model.ts';
import { type Reading, visitReadings } from '../text/readings.ts';
import { Words } from '../text/words.ts';
import { secretsAmong } from './detect.ts';

/** Arguments are read as JSON, since a key is often all that marks its value as a secret. */
export function writtenText(step: Step): string {
  if (step.kind === 'prompt') return '';
  if (step.kind === 'reply') return step.text;
  return typeof step.args === 'string' ? step.args : JSON.stringify(step.args);
}

const valuesAmong = (words: Words): string[] =>
  secretsAmong(words).map(({ start, end }) => words.text.slice(start, end));

/** What the search found of the text that the model read in a step. */
const [UNREAD, PLAIN, NOT_PLAIN] = [0, 1, 2];

/**
 * Finds the secrets that a run shows. Splitting texts into words is most of that work, so whoever splits the steps'
 * read texts for another purpose hands them to `take`, and `finish` reads only the rest.
 */
class SecretSearch {
  readonly #run: Run;
  readonly #states: Uint8Array;
  readonly #valuesRead = new Map<number, Set<string>>();

  constructor(run: Run) {
    this.#run = run;
    this.#states = new Uint8Array(run.steps.length);
  }

  /** Takes one reading of a step's read text. All of them must be given. */
  readonly take = (step: number, reading: Reading, words: Words): void => {
    const values = valuesAmong(words);
    this.#states[step] = values.length > 0 || reading.encoded ? NOT_PLAIN : PLAIN;
    for (const value of values)
      this.#valuesRead.set(step, (this.#valuesRead.get(step) ?? new Set<string>()).add(value));
  };

  /** Whether a step's read text shows no secret by itself and holds nothing encoded. */
  isPlain(step: number): boolean {
    return this.#states[step] === PLAIN;
  }

  /** Every secret, in the order of the run. */
  finish(): string[] {
    const found = new Set<string>();
    const words = new Words();
    const addShown = (): void => {
      for (const value of valuesAmong(words)) found.add(value);
    };
    visitReadings(this.#run.name, words, addShown);
    for (const [index, step] of this.#run.steps.entries()) {
      visitReadings(writtenText(step), words, addShown);
      if (this.#states[index] === UNREAD)
        visitReadings(readText(step), words, (reading) => this.take(index, reading, words));
      for (const value of this.#valuesRead.get(index) ?? []) found.add(value);
    }
    return [...found];
  }
}

const searchesByRun = new WeakMap<Run, SecretSearch>();

export function searchOf(run: Run): SecretSearch {
  const search = searchesByRun.get(run) ?? new SecretSearch(run);
  searchesByRun.set(run, search);
  return search;
}
