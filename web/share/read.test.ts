import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { embed, pageOf } from './carriers.ts';
import { printView } from './document.ts';
import { pack, unpack } from './packing.ts';
import { readAnyFile } from './read.ts';
import { leak, read, sent, viewOf } from './testing/views.ts';

const FIXTURE = readFileSync(new URL('testing/version-1.throughline.json', import.meta.url), 'utf8');
const FIXTURE_LINK = readFileSync(new URL('testing/version-1.link.txt', import.meta.url), 'utf8');
const packed = await pack(new Blob([FIXTURE]));
const link = `https://example.com/app/#view=${packed}`;
const page = embed(pageOf([]), packed);

test.each([FIXTURE, FIXTURE_LINK])('a view of version 1 opens whole (%#)', async (text) => {
  const { document } = await read(text);
  expect(JSON.parse(printView(document!))).toEqual(JSON.parse(FIXTURE));
});

test.each([
  ['a link', link],
  ['a link that mail wrapped and quoted', `${link.slice(0, 60)}${link.slice(60).replace(/.{70}/g, '$&\r\n> ')}).`],
  ['a page', page],
])('%s holds the same view as the file', async (_, text) => {
  expect(new TextDecoder().decode((await read(text)).content)).toBe(FIXTURE);
});

test('a file that was saved again as UTF-16 still opens', async () => {
  expect((await readAnyFile('v', Buffer.from(`\uFEFF${FIXTURE}`, 'utf16le'))).document?.work.notes).toHaveLength(2);
});

test.each([
  ['view-cut', link.slice(0, -1)],
  ['view-cut', '#view=1.'],
  ['view-cut', FIXTURE.slice(0, 2000)],
  ['view-cut', page.slice(0, -200)],
  ['view-cut', page.slice(0, 80)],
  ['view-damaged', link.slice(0, 300) + (link[300] === 'A' ? 'B' : 'A') + link.slice(301)],
  ['view-damaged', '#view=hello'],
  ['view-newer', '#view=2.anything'],
  ['view-newer', '{"$throughlineView": 2}'],
  ['view-absent', pageOf([])],
  ['view-wrapped', `[${FIXTURE}]`],
])('is refused as %s (%#)', async (code, text) => {
  expect((await read(text)).error).toEqual({ code });
});

test('unpacking stops at its limit', async () => {
  const data = gzipSync(Buffer.alloc(5_000_000)).toString('base64url');
  await expect(unpack(`1.${data.length}.${data}`, 100_000)).rejects.toThrow('view-too-large');
});

test.each([
  ['analysis.links.0', (view) => (view.analysis.links[0].source.end = 1e6)],
  ['analysis.links.0', (view) => (view.analysis.links[0].target.field = 9)],
  ['analysis.links.0.from', (view) => (view.analysis.links[0].from = -1)],
  ['analysis.findings.0', (view) => view.analysis.findings[0].steps.push(99)],
  ['analysis.destinations.0', (view) => (view.analysis.destinations[0].step = 99)],
  ['analysis.outside', (view) => view.analysis.outside.pop()],
  ['analysis', (view) => delete view.analysis],
  ['replay.decisions.1', (view) => (view.replay.decisions[1].dependsOn = 99)],
  ['work.notes.0', (view) => (view.work.notes[0].target.step = 99)],
  ['view.selection', (view) => (view.view.selection = { kind: 'step', step: 99 })],
  ['run', (view) => (view.run = {})],
])('a fault at %s is named', async (path, spoil) => {
  const view = JSON.parse(FIXTURE);
  spoil(view);
  expect((await read(JSON.stringify(view))).error).toEqual({ code: 'view-invalid', path });
});

test('a view made by hand needs only its version and a trace', async () => {
  const run = [{ step: 0, action: 'search', args: { q: 'a' }, observation: 'b' }];
  const { document } = await read(JSON.stringify({ $throughlineView: 1, run }));
  expect(document).toMatchObject({ run: { name: 'received', steps: [{ tool: 'search' }] }, work: { notes: [] } });
});

test('a full copy is lossless, and a shared view has no raw record', async () => {
  const view = viewOf(leak().run);
  view.run.steps[1]!.raw = { line: 7 };
  expect((await read(printView({ ...view, copy: true }))).document?.run).toEqual(view.run);
  expect((await sent(view)).document.run.steps[1]?.raw).toBeUndefined();
});
