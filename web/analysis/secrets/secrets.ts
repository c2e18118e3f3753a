import { perObject } from '../../common/remember.ts';
import type { Range, Run } from '../../trace/model.ts';
import type { MappedText } from '../text/mapped-text.ts';
import { joined } from '../text/ranges.ts';
import { visitReadings } from '../text/readings.ts';
import { unescapeText } from '../text/unescape.ts';
import { Words } from '../text/words.ts';
import { secretsAmong } from './detect.ts';
import { KnownSecrets, type SecretRange } from './known.ts';
import { searchOf } from './search.ts';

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
  /** The same, and quicker, for a text that is known to show no secret by itself and to hold nothing encoded. */
  occurrencesInPlain(text: string): SecretRange[];
}

/** Hides the secrets that `findValues` gives, and any further one that a text shows by itself. */
export function createSecrets(findValues: () => string[]): Secrets {
  const words = new Words();
  let found: string[] | undefined;
  let known: KnownSecrets | undefined;
  const values = (): string[] => {
    found ??= findValues();
    return found;
  };

  function addKnown(
    original: string,
    { text, locate }: MappedText,
    isWhole: boolean,
    occurrences: SecretRange[],
  ): void {
    known ??= new KnownSecrets(values());
    // What looks like an escape may be a backslash before a secret.
    if (isWhole && text !== original) for (const range of known.rangesIn(original)) occurrences.push(range);
    for (const { start, end, secret } of known.rangesIn(text)) occurrences.push({ ...locate(start, end), secret });
  }

  function occurrencesIn(text: string): SecretRange[] {
    const occurrences: SecretRange[] = [];
    visitReadings(text, words, (reading) => {
      addKnown(text, reading, !reading.encoded, occurrences);
      for (const { start, end } of secretsAmong(words)) {
        occurrences.push({ ...reading.locate(start, end), secret: reading.text.slice(start, end) });
      }
    });
    return occurrences;
  }

  function occurrencesInPlain(text: string): SecretRange[] {
    const occurrences: SecretRange[] = [];
    addKnown(text, unescapeText(text), true, occurrences);
    return occurrences;
  }

  const rangesIn = (text: string): Range[] => joined(occurrencesIn(text));

  function mask(text: string): string {
    let masked = '';
    let copiedTo = 0;
    for (const { start, end } of rangesIn(text)) {
      masked += text.slice(copiedTo, start) + MASK;
      copiedTo = end;
    }
    return masked + text.slice(copiedTo);
  }

  return { rangesIn, mask, values, occurrencesIn, occurrencesInPlain };
}

/** A run is searched once, when its secrets are first needed. */
export const secretsOf = perObject((run: Run) => createSecrets(() => searchOf(run).finish()));
