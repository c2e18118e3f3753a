import { expect, test } from 'vitest';
import { readTraceText } from '../importers/read.ts';
import { english } from './english.ts';
import { SMALLEST_TRACE, wordReadError, wordReadWarning } from './reading.ts';

const t = english();
const problemWith = (text: string) => wordReadError(readTraceText('', text).error!, t);

test('the smallest trace is one', () => {
  expect(readTraceText('', SMALLEST_TRACE).runs[0]!.steps).toHaveLength(1);
});

test('errors give the place, the keys or the limit', () => {
  expect(problemWith('[{"a" 1}]')).toBe('Line 1, column 7: expected a colon after the key, but found “1}]”.');
  expect(problemWith('{"city": 1, "{{rain}}": 2}')).toBe(
    'No known trace format was found. The file has these keys: city, {{rain}}.',
  );
  expect(problemWith('['.repeat(2000))).toBe('The file is nested deeper than the limit of 1,000 levels.');
});

test('warnings count what was skipped and name its kinds', () => {
  expect(wordReadWarning({ code: 'unknown-records', count: 2, kinds: ['progress'] }, t)).toBe(
    '2 records are not prompts, calls or replies and were skipped. (progress)',
  );
  expect(wordReadWarning({ code: 'entry', name: 'a.txt', error: { code: 'empty' } }, t)).toBe(
    'a.txt was skipped. The file is empty.',
  );
});
