import type { FileResult, RunResult } from './results.ts';
import type { Tally } from './tally.ts';

/** One way to print a scan. It comes in pieces, since a whole report can be longer than the longest string. */
export interface Report {
  start(): Iterable<string>;
  /** Each run is analysed as it is taken from `runs`, so few analyses are held at a time. */
  file(file: FileResult, runs: Iterable<RunResult>): Iterable<string>;
  end(tally: Tally): Iterable<string>;
}
