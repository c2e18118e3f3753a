import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTraceFile } from './read.ts';
import { bytesOf, callsOf, expectSound } from './testing/check.ts';
import { CALLS, json, lines } from './testing/story.ts';
import { STORY_IN } from './testing/writers.ts';
import { parseLiteral } from './text/literal.ts';

const SETTINGS = { seed: 4, numRuns: 1500 };
const fixture = fc.constantFrom(...Object.values(STORY_IN));
const place = fc.noBias(fc.nat(1_000_000));

function expectResultOrClearError(bytes: Uint8Array) {
  const { runs, error } = readTraceFile('trace', bytes);
  expect(error?.code, json(error)).not.toBe('unexpected');
  expect(runs.length > 0).toBe(error === undefined);
  for (const run of runs) expectSound(run);
  return runs;
}

test('a file cut anywhere gives only whole calls and whole results', () => {
  const property = fc.property(fixture, place, (text, at) => {
    for (const call of expectResultOrClearError(bytesOf(text.slice(0, at % text.length))).flatMap(callsOf)) {
      const told = CALLS.find(({ tool }) => tool === call.tool);
      expect([told?.args, {}, { command: told?.tool }]).toContainEqual(call.args);
      expect([told?.result, undefined]).toContain(call.observation);
    }
  });
  fc.assert(property, SETTINGS);
});

test('changed bytes, in text or in an archive', () => {
  const pack = fc.constantFrom(
    (bytes: Uint8Array) => bytes,
    (bytes: Uint8Array) => gzipSync(bytes, { mtime: 0 }),
    (bytes: Uint8Array) => zipSync({ a: bytes }, { mtime: '2026-01-05' }),
  );
  const edits = fc.array(fc.tuple(place, fc.oneof(fc.nat(255), fc.constantFrom(...bytesOf('{}[]",:\\\n')))), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(fixture, pack, edits, (text, packed, changes) => {
    const bytes = packed(bytesOf(text));
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    expectResultOrClearError(bytes);
  });
  fc.assert(property, SETTINGS);
});

test('any value in any field', () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, [[]], [null], '__proto__', { toString: 1, valueOf: 1 }),
  );
  const property = fc.property(
    fixture,
    fc.array(fc.tuple(place, odd), { minLength: 1, maxLength: 5 }),
    (text, changes) => {
      const records = text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      const slots: [Record<string, unknown>, string][] = [];
      JSON.stringify(records, function (key, value) {
        if (key) slots.push([this, key]);
        return value;
      });
      for (const [at, value] of changes) {
        const [holder, key] = slots[at % slots.length]!;
        holder[key] = value;
      }
      expectResultOrClearError(bytesOf(lines(...records)));
    },
  );
  fc.assert(property, SETTINGS);
});

test('the forgiving parser agrees with JSON.parse on JSON', () => {
  const isExact = (text: string) => !/\d{16}/.test(text);
  const property = fc.property(fc.json({ stringUnit: 'binary' }).filter(isExact), (text) => {
    expect(json(parseLiteral(`${text} `).value)).toBe(json(JSON.parse(text)));
  });
  fc.assert(property, SETTINGS);
});
