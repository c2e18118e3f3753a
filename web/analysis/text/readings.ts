import { byteRuns } from './byte-runs.ts';
import { DIGIT, PERCENT, UPPER } from './characters.ts';
import { type MappedText, through } from './mapped-text.ts';
import { percentRuns } from './percent.ts';
import { unescapeText } from './unescape.ts';
import { Words } from './words.ts';

/** One way to read a text, or a stretch of it. */
export interface Reading extends MappedText {
  /** Percent, base64 or hex decoding was needed. */
  encoded: boolean;
}

/** How many encodings deep to look, as in base64 that was percent-encoded twice. */
const MAX_DEPTH = 3;

/** Gets each reading with its words, which are valid only during the call. */
export type ReadingVisitor = (reading: Reading, words: Words) => void;

/** Visits the whole text unescaped, then each encoded stretch of it decoded. `words` is the buffer to use. */
export function visitReadings(text: string, words: Words, visit: ReadingVisitor): void {
  descend(unescapeText(text), words, visit, 0);
}

function descend(mapped: MappedText, words: Words, visit: ReadingVisitor, depth: number): void {
  const { text, locate } = mapped;
  words.split(text);
  const runs = depth < MAX_DEPTH ? encodedRuns(words) : [];
  visit({ text, locate, encoded: depth > 0 }, words);
  for (const run of runs) descend(through(through(mapped, run), unescapeText(run.text)), words, visit, depth + 1);
}

function encodedRuns(words: Words): MappedText[] {
  const runs = words.allTraits & (DIGIT | UPPER) ? byteRuns(words) : [];
  return words.allTraits & PERCENT ? runs.concat(percentRuns(words.text)) : runs;
}

/** The whole text unescaped, then each encoded stretch of it decoded. */
export function readingsOf(text: string): Reading[] {
  const readings: Reading[] = [];
  visitReadings(text, new Words(), (reading) => readings.push(reading));
  return readings;
}
