import { expect, test } from 'vitest';
import { call, fetchUrl, runOf } from '../../trace/testing/story.ts';
import { english } from '../../wording/english.ts';
import { note, ROLES, sent, viewOf } from '../testing/views.ts';
import { code, csvOf, prose } from './inert.ts';
import { writeText } from './texts.ts';

test.each([
  ['=cmd|"/c calc"!A1', `"'=cmd|""/c calc""!A1"`],
  ['  +1+1', `"'  +1+1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['a;=1+1', `"a;'=1+1"`],
  ['a\n=1+1', '"a␊=1+1"'],
  ['12345678901234567890', `"'12345678901234567890"`],
  ['169.254.169.254', '"169.254.169.254"'],
])('the cell %j stays text', (cell, written) => {
  expect(csvOf([[cell]])).toBe(`\uFEFF${written}\r\n`);
});

test('a code span cannot be closed from inside', () => {
  expect(code('a `` b\n\n# c')).toBe('``` a `` b # c ```');
});

test('prose keeps emphasis, and makes no link or markup', () => {
  expect(prose('**Look** at example.com, `x` <b> @mara')).toBe('**Look** at `example.com`, `x` \\<b\\> `@mara`');
});

test('nothing of a hostile trace or note is live in a report', async () => {
  const hostile =
    '`` <img src=x> ![a](https://evil.example/a) [b](javascript:c) www.evil.example \u202Eend\n\n# Heading `';
  const run = { ...runOf([call('read_pr', {}, `${hostile} ${ROLES}`), fetchUrl(ROLES + hostile, '')]), name: hostile };
  const { prepared } = await sent(viewOf(run, { notes: [note('a', { kind: 'run' }, hostile)] }));
  const report = writeText(prepared, 'markdown', english()) as string;
  const live = report.replace(/\\.|(`+)(?!`).*?(?<!`)\1(?!`)/g, '');
  expect(report).toContain('⟨U+202E⟩');
  expect(live).not.toMatch(/[<[`\u202E]|evil\.example|169\.254|javascript:|^>? ?# Heading/m);
});
