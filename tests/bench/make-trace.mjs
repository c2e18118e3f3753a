import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { FORMATS } from './formats.mjs';
import { createRandom } from './random.mjs';
import { SHAPES } from './shapes.mjs';

const WRITERS = fileURLToPath(new URL('../../web/importers/testing/writers.ts', import.meta.url));
const { writersOf } = (await runnerImport(WRITERS)).module;

/** The formats that only the importers' own tests can write. */
export const FURTHER_FORMATS = Object.keys(writersOf([])).filter((format) => !(format in FORMATS));

/**
 * Writes a seeded synthetic trace to the file `out`. `shape` is a key of `SHAPES` and `format` one of `FORMATS` or
 * `FURTHER_FORMATS`. Returns the true links as `[source call, target call]`, counting calls from 0.
 */
export function makeTrace({ calls, shape = 'mixed', format = 'steps', seed = 1, out }) {
  const turns = [...turnsOf(SHAPES[shape](createRandom(seed)), calls)];
  if (format in FORMATS) writeTurns(turns, FORMATS[format], out);
  else writeFileSync(out, writersOf(turns.flat().map(storyCallOf))[format]());
  return turns.flat().flatMap(({ number, sources }) => sources.map((source) => [source, number]));
}

const storyCallOf = ({ number, tool, args, observation }) => ({ id: `c${number}`, tool, args, result: observation });

function writeTurns(turns, { open, close, records }, out) {
  const file = openSync(out, 'w');
  writeSync(file, open);
  for (const [index, record] of turns.flatMap(records).entries()) {
    writeSync(file, `${index > 0 ? ',' : ''}\n${JSON.stringify(record)}`);
  }
  writeSync(file, `\n${close}\n`);
  closeSync(file);
}

function* turnsOf(callAt, calls) {
  let turn = [];
  for (let number = 0; number < calls; number++) {
    const call = { number, ...callAt(number) };
    if (turn.length > 0 && !call.sameTurn) {
      yield turn;
      turn = [];
    }
    turn.push(call);
  }
  if (turn.length > 0) yield turn;
}
