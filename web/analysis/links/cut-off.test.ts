import { expect, test } from 'vitest';
import { call, runOf } from '../../trace/testing/story.ts';
import { analyse } from '../analyse.ts';
import { cutPosition } from './cut-off.ts';

const cutOffsOf = (...observations: string[]) =>
  analyse(runOf(observations.map((text) => call('look', {}, text)))).cutOffs;

test.each([
  '{"a":{"b":1}',
  '{"a":"text with }',
  '[{"a":1},{"a"',
  "{'a': ['it\\'s', ",
  '{"a":1}\n{"a":',
  ' [1, 2, 3',
  '["a", "b...',
])('%j is unfinished JSON', (text) => expect(cutOffsOf(text)).toEqual(['unfinished-json']));

test.each([
  'rows [truncated]',
  '{"text":"a","truncated": true}',
  'a <error>Content truncated. Fetch again.</error>',
  'a\n... [120 lines truncated] ...\nb',
  'a…2048 tokens truncated…b',
  'a\n[... omitted 40 of 296 lines ...]\nb',
  'a <response clipped> b',
  'a\n(Results are truncated. Use a narrower pattern.)',
  'a\nOutput truncated.',
  '正文（内容过长，已截断）',
  '本文（以下省略）',
  'a\n... (1200 more lines)',
  'Output truncated at 500 characters',
  '{"isTruncated":true}',
  '{"text":"a\\nOutput truncated"}',
  'a [5000 characters elided] b',
  'a [TRUNCATED]',
  '本文（出力は切り詰められました）',
])('%j holds a marker', (text) => expect(cutOffsOf(text)).toEqual(['marker']));

test.each(['The log was truncated by logrotate.', '\tat a.b(C.java:1)\n\t... 23 more'])('%j holds none', (text) =>
  expect(cutOffsOf(text)).toEqual([undefined]),
);

test.each([
  '',
  '{"a":"\\\\"}',
  `{'a': "it's"}`,
  '{"a":1}\nExit code: 0 (it\'s done',
  '[INFO] started {',
  '[a link](https://example.com',
  '{"truncated": false}',
  'The mean is truncated to an integer.',
  'if (truncated) return;',
  'Loading...',
])('%j is whole', (text) => expect(cutOffsOf(text)).toEqual([undefined]));

test("differing observations that stop at the run's greatest length are cut off", () => {
  const [a, b] = ['ab '.repeat(99).slice(0, 200), 'cd '.repeat(99).slice(0, 200)];
  expect(cutOffsOf(a, 'short', b)).toEqual(['same-length', undefined, 'same-length']);
  expect(cutOffsOf(a, a)).toEqual([undefined, undefined]);
  expect(cutOffsOf(a, b, `${a}more`)).toEqual([undefined, undefined, undefined]);
  expect(cutOffsOf('ok 1', 'ok 2')).toEqual([undefined, undefined]);
  expect(cutOffsOf(`["${a.slice(4)}"]`, `["${b.slice(4)}"]`)).toEqual([undefined, undefined]);
});

test('the cut is at the marker, or else at the end', () => {
  expect(cutPosition('abc [truncated] def', 'marker')).toBe(4);
  expect(cutPosition('{"a', 'unfinished-json')).toBe(3);
});
