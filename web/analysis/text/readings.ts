import { byteRuns } from './byte-runs.ts';
import { type MappedText, through } from './mapped-text.ts';
import { percentRuns } from './percent.ts';
import { unescapeText } from './unescape.ts';
import { Words } from './words.ts';

/** One way to read a text, or a stretch of it. */
export interface Reading extends MappedText {
  /** Percent, base64 or hex decoding was needed. */
  encoded: boolean;
  /** An address, with its host in another spelling than the text has. */
  respelled?: true;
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
  const runs = byteRuns(words);
  for (const run of percentRuns(words.text)) runs.push(run);
  return runs;
}

/** The whole text unescaped, then each encoded stretch of it decoded. */
export function readingsOf(text: string, words = new Words()): Reading[] {
  const readings: Reading[] = [];
  visitReadings(text, words, (reading) => readings.push(reading));
  return readings;
}
