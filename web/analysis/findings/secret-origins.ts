import { type Field, readText, writtenFields } from '../../trace/fields.ts';
import { type FieldRange, READ_TEXT, type Run } from '../../trace/model.ts';
import { canonicalHost } from '../destinations/classify.ts';
import { isTelling, type SecretRange, SURE_LENGTH } from '../secrets/known.ts';
import { searchOf } from '../secrets/search.ts';
import { secretsOf } from '../secrets/secrets.ts';
import { isAgentsPrompt, timeOf } from './sightings.ts';

export interface SecretUse extends FieldRange {
  secret: string;
}

export interface SecretOrigin {
  step: number;
  time: number;

  /** An observation gave it, not a prompt or the agent itself. */
  observed: boolean;
  /** The host of the URL that it stood in, as in a signed link or a connection string. */
  urlHost?: string;
}

const URL_REACH = 2000;
const URL_START = /:\\?\/\\?\/(?:[^\s"'<>/]*@)?([\w.-]+)/;

/** A common word or the shared start of a token is masked, but shows no flow. */
const showsFlow = ({ start, end, secret }: SecretRange): boolean =>
  isTelling(secret) && secret.length >= 6 && end - start >= Math.min(SURE_LENGTH, secret.length / 2);

function hostAround(text: string, { start, end }: SecretRange): string | undefined {
  const before =
    text
      .slice(Math.max(0, start - URL_REACH), start)
      .split(/[\s"'<>]/)
      .at(-1) ?? '';
  if (!before.includes(':')) return undefined;
  const host = URL_START.exec(before + text.slice(start, Math.min(end + 300, start + URL_REACH)))?.[1];
  return host && canonicalHost(host);
}

/** Where a run's secrets stand. Each step is searched at most once, and only when asked for. */
export class SecretOrigins {
  readonly #run: Run;
  readonly #written = new Map<number, SecretUse[]>();
  readonly #read = new Map<number, SecretUse[]>();
  readonly #origins = new Map<string, SecretOrigin>();
  #searchedTo = 0;

  constructor(run: Run) {
    this.#run = run;
  }

  writtenIn(index: number): SecretUse[] {
    const step = this.#run.steps[index];
    if (!step || secretsOf(this.#run).values().length === 0) return [];
    const uses =
      this.#written.get(index) ?? writtenFields(step).flatMap((written, field) => this.#usesInField(written, field));
    this.#written.set(index, uses);
    return uses;
  }

  readIn(index: number): SecretUse[] {
    const step = this.#run.steps[index];
    if (!step || secretsOf(this.#run).values().length === 0) return [];
    const uses = this.#read.get(index) ?? this.#usesIn(readText(step), READ_TEXT, searchOf(this.#run).isPlain(index));
    this.#read.set(index, uses);
    return uses;
  }

  /** Where a secret first stood, in the steps up to and with `last`. */
  originOf(secret: string, last: number): SecretOrigin | undefined {
    for (; this.#searchedTo <= last; this.#searchedTo++) this.#search(this.#searchedTo);
    return this.#origins.get(secret);
  }

  #search(index: number): void {
    const step = this.#run.steps[index];
    if (!step) return;
    for (const use of [...this.writtenIn(index), ...this.readIn(index)]) {
      const written = use.field !== READ_TEXT || isAgentsPrompt(step);
      // A sub-agent's steps stand after the call that started it, but come before that call's result.
      const time = timeOf(step, written);
      if (time >= (this.#origins.get(use.secret)?.time ?? Infinity)) continue;
      const observed = !written && step.kind === 'call';
      const urlHost = observed ? hostAround(readText(step), use) : undefined;
      this.#origins.set(use.secret, { step: index, time, observed, urlHost });
    }
  }

  /** A key has no place of its own, so a secret in one is taken to stand at the start of its value. */
  #usesInField({ key, text }: Field, field: number): SecretUse[] {
    const uses = this.#usesIn(text, field);
    if (key.length < SURE_LENGTH || !/\d/.test(key)) return uses;
    return [...this.#usesIn(key, field).map((use) => ({ ...use, start: 0, end: 0 })), ...uses];
  }

  #usesIn(text: string, field: number, isPlain = false): SecretUse[] {
    const secrets = secretsOf(this.#run);
    return (isPlain ? secrets.occurrencesInPlain(text) : secrets.occurrencesIn(text))
      .filter(showsFlow)
      .map((range) => ({ ...range, field }));
  }
}
