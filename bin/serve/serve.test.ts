import { rmSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { workspace } from '../testing/workspace.ts';

const FILES = { 'app/index.html': '<p>App</p>', 'runs/a.json': '[1]', 'runs/b.json': '[2]', 'private.txt': 'Private' };

async function start(paths = ' ./runs') {
  const space = workspace(FILES);
  const { out } = await space.run(`--port 0 --no-open${paths}`);
  const url = new URL(/http:\S+/.exec(out)![0]);
  const ask = (path: string, headers = {}, method = 'GET') =>
    new Promise((resolve, reject) => {
      request({ host: url.hostname, port: url.port, path, headers, method, agent: false }, async (response) =>
        resolve([response.statusCode, await text(response)]),
      )
        .on('error', reject)
        .end();
    });
  return { ...space, url, ask, list: `/files/${url.hash.replace('#open=', '')}` };
}

test('serves the app and the files on loopback', async () => {
  const { url, ask, list } = await start();
  expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#open=[\w-]{32}$/);
  expect(await ask('/')).toEqual([200, '<p>App</p>']);
  expect(await ask(list, { 'sec-fetch-site': 'same-origin' })).toEqual([200, '["a.json","b.json"]']);
  expect(await ask(`${list}/1`, { host: `localhost:${url.port}` })).toEqual([200, '[2]']);
});

test('with no files, the URL has no token', async () => {
  expect((await start('')).url.hash).toBe('');
});

test('serves nothing else', async () => {
  const { ask, list } = await start();
  const paths = [
    '/files/',
    '/files/guess/0',
    `${list}/2`,
    `${list}/../../private.txt`,
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/%',
  ];
  for (const path of paths) expect(await ask(path)).toEqual([404, '']);
  expect(await ask(list, {}, 'POST')).toEqual([405, '']);
});

test('gives no file to another site, even with the token', async () => {
  const { url, ask, list } = await start();
  const others = [
    { host: `rebound.example.net:${url.port}` },
    { host: 'localhost.example.net' },
    { origin: 'https://example.net' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const headers of others) expect(await ask(`${list}/0`, headers)).toEqual([403, '']);
});

test('outlives a file that is deleted', async () => {
  const { ask, list, path } = await start();
  rmSync(path('runs/a.json'));
  expect(await ask(`${list}/0`)).toEqual([404, '']);
  expect(await ask(`${list}/1`)).toEqual([200, '[2]']);
});

test('names what keeps it from starting', async () => {
  const { url, run } = await start();
  expect(await run(`--no-open --port ${url.port}`)).toMatchObject({
    code: 2,
    err: expect.stringContaining('is taken'),
  });
  expect(await run('--no-open --port 70000')).toMatchObject({ code: 2, err: expect.stringContaining('0 to 65535') });
  expect(await run('--no-open --port 0 ./gone.json')).toMatchObject({
    code: 2,
    err: 'throughline: gone.json: No such file or folder.\n',
  });
  expect(await workspace().run('--no-open --port 0')).toMatchObject({
    code: 2,
    err: expect.stringContaining('not built'),
  });
});
