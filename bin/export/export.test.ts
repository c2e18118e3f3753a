import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toNative } from '../../web/importers/native.ts';
import { pageOf } from '../../web/share/carriers.ts';
import { leak, TOKEN } from '../../web/share/testing/views.ts';
import { workspace } from '../testing/workspace.ts';

const trace = toNative(leak().run);
const FILES = { 'trace.json': trace, 'two.json': [trace, trace], 'app/throughline.html': pageOf([]) };
const runOf = (report: string) => JSON.parse(report).files[0].runs[0];

test('an exported page scans to the findings of its trace, as the sender’s', async () => {
  const { run } = workspace(FILES);
  expect((await run('export ./trace.json -o ./view.html')).out).toMatch(/^Wrote view\.html\. .*1 secret/);
  const { code, out } = await run('scan ./view.html --json --fail-on high');
  expect(runOf(out).findings).toEqual(runOf((await run('scan ./trace.json --json')).out).findings);
  expect([code, JSON.parse(out).files[0].warnings]).toEqual([1, [expect.stringContaining('the sender’s')]]);
  expect((await run('scan ./view.html --untrusted prompt')).code).toBe(2);
});

test('options choose the run and what is sent', async () => {
  const { run, path } = workspace(FILES);
  await run('export ./two.json -o ./view.json --run 2 --whole --hide Jane');
  const text = readFileSync(path('view.json'), 'utf8');
  expect(text).toContain('[hidden•1] Roe owes');
  expect(text).not.toContain(TOKEN);
});

test.each([
  ['./two.json -o ./view.html', 'holds 2 runs'],
  ['./trace.json -o ./trace.json', 'overwrite the input'],
  ['./trace.json -o ./view.pdf', 'must end in'],
  ['./trace.json -o ./view.html --hide x', 'at least 2'],
  ['./absent.json -o ./view.html', 'absent.json'],
  ['./trace.json -o ./no/view.html', 'cannot be written'],
])('export %s is refused', async (line, reason) => {
  const { run, path } = workspace(FILES);
  expect(await run(`export ${line}`)).toMatchObject({ code: 2, err: expect.stringContaining(reason) });
  expect(existsSync(path('view.html'))).toBe(false);
});
