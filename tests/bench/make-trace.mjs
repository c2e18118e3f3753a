import { closeSync, openSync, writeSync } from 'node:fs';
import { FORMATS } from './formats.mjs';
import { createRandom } from './random.mjs';
import { SHAPES } from './shapes.mjs';

/**
 * Writes a seeded synthetic trace to the file `out`. `shape` is a key of `SHAPES` and `format` one of `FORMATS`.
 * Returns the true links as `[source call, target call]`, counting calls from 0.
 */
export function makeTrace({ calls, shape = 'mixed', format = 'steps', seed = 1, out }) {
  const { open, close, records } = FORMATS[format];
  const file = openSync(out, 'w');
  const links = [];
  let separator = '';
  writeSync(file, open);
  for (const turn of turnsOf(SHAPES[shape](createRandom(seed)), calls)) {
    for (const { number, sources } of turn) links.push(...sources.map((source) => [source, number]));
    for (const record of records(turn)) {
      writeSync(file, `${separator}\n${JSON.stringify(record)}`);
      separator = ',';
    }
  }
  writeSync(file, `\n${close}\n`);
  closeSync(file);
  return links;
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
