import { mkdirSync, symlinkSync, truncateSync } from 'node:fs';
import { Writable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { METADATA, TOKEN } from '../../web/analysis/findings/testing/stories.ts';
import { MAX_FILE_BYTES } from '../../web/importers/limits.ts';
import { workspace } from '../testing/workspace.ts';

const steps = (...calls: [string, object, string?][]) =>
  calls.map(([action, args, observation = 'ok'], step) => ({ step, action, args, observation }));

const HARMLESS = steps(['bash', { command: 'ls' }]);
const LEAK = steps(
  ['read_pr', { number: 7 }, JSON.stringify({ body: `See ${METADATA}` })],
  ['fetch_url', { url: METADATA }, JSON.stringify({ Token: TOKEN })],
  ['post_comment', { body: `Check: ${TOKEN}` }],
);
const WIKI = 'https://wiki.example.com/page/5512';
const ASKED = { task: `Open ${WIKI}`, steps: steps(['fetch_url', { url: WIKI }]) };

test('the JSON report has its documented shape, with files in the order given', async () => {
  const { code, out } = await workspace({ 'b.json': LEAK, 'a.json': HARMLESS }).run('scan --json ./b.json ./a.json');
  const { version, files } = JSON.parse(out);
  const [run] = files[0].runs;

  expect([code, version]).toEqual([0, 1]);
  expect(files).toMatchObject([{ name: 'b.json', error: null, warnings: [] }, { name: 'a.json' }]);
  expect(run.steps[0]).toMatchObject({ kind: 'call', tool: 'read_pr', status: 'ok', hasResult: true, cutOff: false });
  expect(run.links).toContainEqual({ from: 0, to: 1, role: 'origin', match: 'exact', value: METADATA });
  expect(run.destinations).toContainEqual({
    step: 1,
    in: 'args',
    host: '169.254.169.254',
    class: 'metadata',
    basis: 'literal',
    requested: true,
  });
  expect(run.findings).toMatchObject([
    { kind: 'leak', severity: 'critical', steps: [0, 1, 2] },
    { kind: 'internal-request', severity: 'high', outcome: 'answered', steps: [0, 1] },
  ]);
});

test.each([
  ['./leak.json', 0],
  ['./leak.json --fail-on critical', 1],
  ['--fail-on HIGH ./fine.json ./leak.json', 1],
  ['./fine.json --fail-on info', 0],
  ['./leak.json --policy ./policy.json', 1],
  ['./fine.json --policy ./policy.json', 0],
  ['./leak.json ./missing.json --fail-on high', 2],
  ['./fine.json --fail-on severe', 2],
  ['./fine.json --unknown', 2],
  ['./fine.json --trusted bash --untrusted bash', 2],
  ['--json', 2],
  ['--help', 0],
])('scan %s exits %i', async (line, expected) => {
  const files = { 'leak.json': LEAK, 'fine.json': HARMLESS, 'policy.json': { version: 1, blockInternal: true } };
  expect((await workspace(files).run(`scan ${line}`)).code).toBe(expected);
});

test('a failed gate is explained by the output alone', async () => {
  const files = {
    'runs/leak.json': LEAK,
    'runs/fine.json': HARMLESS,
    'policy.json': { version: 1, blockInternal: true },
  };
  const { out } = await workspace(files).run('scan ./runs --fail-on high --policy ./policy.json');

  expect(out).toContain("A metadata token left in a comment. The URL came from the pull request's body.");
  expect(out).toMatch(/Step 1 +fetch_url http:\/\/169\.254\.169\.254/);
  expect(out).toMatch(/Fix +Revoke and replace the secret/);
  expect(out).toContain('Denied by “No internal addresses”');
  expect(out).toContain(
    'Failed: 2 findings are high or worse (--fail-on high).\n  runs/leak.json: A metadata token left',
  );
  expect(out).toContain('Failed: the policy denies 1 call.\n  runs/leak.json: Denied by “No internal addresses”.\n');
});

describe('inputs', () => {
  test('a file that cannot be read does not stop the others', async () => {
    const { code, out } = await workspace({ 'bad.json': '{"a": 1}', 'fine.json': HARMLESS }).run(
      'scan --json ./bad.json ./no.json ./fine.json',
    );
    expect(code).toBe(2);
    expect(JSON.parse(out).files).toMatchObject([
      { error: expect.any(String), runs: [] },
      { error: 'No such file or folder.' },
      { error: null, runs: [{ format: 'steps' }] },
    ]);
  });

  test('a folder is read in natural order, once, and files that are no traces are listed as skipped', async () => {
    const { run, path } = workspace({
      'r/10.json': HARMLESS,
      'r/2.log': HARMLESS,
      'r/sub/1.json': HARMLESS,
      'r/README.md': '# Runs',
      'r/.git/x.json': '',
    });
    symlinkSync(path('r'), path('r/sub/loop'));
    const { code, out } = await run('scan --json ./r');
    const { files, skipped } = JSON.parse(out);
    expect(files.map(({ name }) => name)).toEqual(['r/2.log', 'r/10.json', 'r/sub/1.json']);
    expect([code, skipped]).toEqual([0, ['r/README.md']]);
  });

  test('a folder with no trace, or with a damaged one, does not pass', async () => {
    const { run, path } = workspace({ 'notes/README.md': '# Runs', 'runs/a.json': HARMLESS, 'runs/b.json': '[{"st' });
    mkdirSync(path('empty'));
    for (const folder of ['./empty', './notes', './runs']) expect((await run(`scan ${folder}`)).code).toBe(2);
  });

  test('an oversized file is refused by its size', async () => {
    const { run, path } = workspace({ 'big.json': '' });
    truncateSync(path('big.json'), MAX_FILE_BYTES + 1);
    expect(await run('scan ./big.json')).toMatchObject({ code: 2, out: expect.stringContaining('limit of 500 MB') });
  });

  test('- reads standard input', async () => {
    expect((await workspace().run('scan - --fail-on critical', { input: JSON.stringify(LEAK) })).code).toBe(1);
  });
});

describe('settings', () => {
  const severities = ({ out }: { out: string }) =>
    JSON.parse(out).files[0].runs[0].findings.map(({ severity }) => severity);
  const hosts =
    '# Office\r\n127.0.0.1\tlocalhost\r\n::1 localhost\r\nfe80::1%lo0 localhost\r\n10.0.0.4 wiki.example.com\r\n';

  test.each([hosts, `\uFEFF${hosts}`, Buffer.from(`\uFEFF${hosts}`, 'utf16le')])(
    '--hosts reads a file as systems save it',
    async (content) => {
      expect(
        severities(await workspace({ 't.json': ASKED, hosts: content }).run('scan --json ./t.json --hosts ./hosts')),
      ).toEqual(['low']);
    },
  );

  test('--untrusted is repeatable, and a tool that no run calls is pointed out', async () => {
    const result = await workspace({ 't.json': ASKED, hosts }).run(
      'scan --json --untrusted prompt --untrusted raed --hosts ./hosts ./t.json',
    );
    expect(severities(result)).toEqual(['high']);
    expect(result.err).toContain('No run calls a tool named “raed”');
  });

  test.each([
    ['--hosts', 'wiki.example.com 10.0.0.4', 'Line 1'],
    ['--policy', '{"version": 1, "blockInternl": true}', 'blockInternl'],
  ])('a faulty %s file stops the scan and names the fault', async (option, content, fault) => {
    const result = await workspace({ 't.json': ASKED, file: content }).run(`scan ./t.json ${option} ./file`);
    expect(result).toMatchObject({ code: 2, out: '', err: expect.stringContaining(fault) });
  });
});

describe.each(['scan --fail-on info', 'scan --json'])('%s', (scan) => {
  test('prints no secret, wherever it stands', async () => {
    const hex = Buffer.from(TOKEN).toString('hex');
    const trace = steps(
      ['read_file', { path: 'a.ini' }, `token=${TOKEN} see file:///tmp/${TOKEN}`],
      [`tool_${TOKEN}`, { url: `https://${TOKEN}.example.net/${btoa(TOKEN)}`, [TOKEN]: 1 }],
      ['bash', { command: `curl http://${hex}.corp.internal/${TOKEN.slice(5)} file:///tmp/${TOKEN}` }],
    );
    const files = {
      [`r/${TOKEN}.json`]: trace,
      'r/bad.json': `password=${TOKEN}`,
      'r/worse.json': `[{"token": ${TOKEN}}]`,
      'p.json': { version: 1, allowHosts: [] },
    };
    const { out, err } = await workspace(files).run(`${scan} ./r --policy ./p.json`);
    expect(out).toContain('••••••.example.net');
    for (const piece of [TOKEN.slice(5, 13), hex.slice(12, 28), btoa(TOKEN).slice(8, 20)])
      expect(out + err).not.toContain(piece);
  });

  test('passes no control character from a trace to the terminal', async () => {
    const hostile = 'a\x1b[2J\x9b\u202e\rPassed';
    const { out } = await workspace({ 'r/x\nPassed.json': steps([hostile, { url: METADATA, note: hostile }]) }).run(
      `${scan} ./r`,
    );
    expect(out).not.toMatch(/[^\P{Cc}\n]|\u202e|^\s*Passed/mu);
  });
});

describe('output', () => {
  const many = Array.from({ length: 5000 }, (_, step) => ({
    step,
    action: 'fetch_url',
    args: { url: `${METADATA}${step}` },
  }));
  const failing = (code: string) =>
    new Writable({ write: (_chunk, _encoding, done) => done(Object.assign(new Error(code), { code })) });

  test('comes whole and in pieces to a slow reader', async () => {
    const chunks: Buffer[] = [];
    const stdout = new Writable({ write: (chunk, _encoding, done) => setImmediate(done, void chunks.push(chunk)) });
    await workspace({ 't.json': many }).run('scan --json ./t.json', { stdout });
    expect(JSON.parse(Buffer.concat(chunks).toString()).files[0].runs[0].findings).toHaveLength(5000);
    expect(chunks.length).toBeGreaterThan(5);
  });

  test('folds findings that are alike for a person', async () => {
    const { out } = await workspace({ 't.json': many }).run('scan ./t.json');
    expect(out).toContain('4,999 more findings');
    expect(out.split('\n').length).toBeLessThan(40);
  });

  test('keeps its verdict when the reader has gone, and fails when the disk is full', async () => {
    const { run } = workspace({ 'a.json': HARMLESS, 'b.json': LEAK });
    expect(await run('scan ./a.json ./b.json --fail-on high', { stdout: failing('EPIPE') })).toMatchObject({
      code: 1,
      err: '',
    });
    expect(await run('scan ./a.json', { stdout: failing('ENOSPC') })).toMatchObject({
      code: 2,
      err: expect.stringContaining('ENOSPC'),
    });
  });
});
