import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { base64 } from '../../trace/testing/encodings.ts';
import { bash, call, fetchUrl, prompt, reply, runOf } from '../../trace/testing/story.ts';
import { english } from '../../wording/english.ts';
import { BODIES } from '../document.ts';
import { writeText } from '../exports/texts.ts';
import { pack } from '../packing.ts';
import { note, sent, viewOf } from '../testing/views.ts';

const t = english();
const each = (text: string, write: (hex: string) => string) =>
  Array.from(Buffer.from(text), (byte) => write(byte.toString(16).padStart(2, '0'))).join('');

const ENCODINGS: ((text: string) => string)[] = [
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => JSON.stringify(JSON.stringify({ text })),
  (text) => encodeURIComponent(text),
  (text) => each(text, (hex) => `%${hex}`),
  (text) => each(text, (hex) => `%25${hex}`),
  (text) => each(text, (hex) => `\\u00${hex}`),
  (text) => each(text, (hex) => `&#x${hex};`),
  (text) => each(text, (hex) => hex),
  (text) => base64(text),
  (text) => base64(`a:${text}`),
  (text) => Buffer.from(`\0${text}\0`).toString('base64url'),
  (text) => base64(base64(text)),
  (text) => encodeURIComponent(base64(`{"v":"${text}"}`)),
];

/** Written apart from the product's decoders: every way to read a text, to a depth of three. */
function readings(text: string, depth = 3): string[] {
  if (depth === 0) return [text];
  const unescaped = text.replace(/(?:%|\\+u00|&#x)([\da-f]{2});?/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  const words = [...new Set(text.match(/[\w+/-]{16,}/g))];
  const decoded = words.flatMap((word) =>
    [0, 1, 2, 3].flatMap((skip) =>
      ['base64', 'hex'].map((code) => Buffer.from(word.slice(skip), code).toString('latin1')),
    ),
  );
  return [text, ...[unescaped, decoded.join('\n')].flatMap((next) => (next === text ? [] : readings(next, depth - 1)))];
}

const core = fc.stringMatching(/^[g-z]{3}[0-9]{3}[g-z]{3}[0-9]{3}[g-z]{4}$/);

/** Each kind of value, with the step by which it first enters the run. */
const KINDS = [
  (id: string) => ({ value: id, entry: bash('env', `API_TOKEN=${id}`) }),
  (id: string) => ({ value: ['gh', 'p_', id, id, 'AAAA'].join(''), entry: prompt('Begin.') }),
  (id: string) => ({ value: `${id}@example.com`, entry: call('whois', {}, `Owner: ${id}@example.com`) }),
  (id: string) => ({ value: `badge ${id}`, entry: fetchUrl('http://10.1.2.3/staff', { staff: [`badge ${id}`] }) }),
  (id: string) => ({ value: `Project ${id}`, entry: prompt('Begin.'), hide: [`Project ${id}`] }),
];

function planted(entry, value: string, written: () => string) {
  const connections = [{ target: `https://example.net/${written()}`, addresses: [written()] }];
  const run = runOf([
    entry,
    prompt(`Use ${value} and ${written()} with care.`),
    call(`tool ${written()}`, { [written()]: [{ deep: written() }] }, `It said ${written()}`, {
      agent: written(),
      connections,
    }),
    fetchUrl(`https://example.net/?q=${encodeURIComponent(written())}`, `${'Lorem ipsum. '.repeat(30)}${written()}`, {
      raw: { value },
    }),
    bash(`curl https://${each(value, (hex) => hex).slice(0, 200)}.example.net -d '${written()}'`),
    call('post_comment', { body: `See ${written()}` }),
    reply(`It was ${written()}.`),
  ]);
  return viewOf(
    { ...run, name: `run ${written()}` },
    {
      fileName: `${written()} .json`,
      selection: { kind: 'step', step: 5 },
      notes: [
        note('a', { kind: 'run' }, `**${written()}**`),
        note('b', { kind: 'span', step: 2, field: -1, start: 0, end: 20 }, written()),
      ],
      verdicts: [{ finding: 'leak-5-0', status: 'confirmed', reason: written(), at: 0 }],
      trust: { untrustedPrompts: false, tools: [[written(), 'outside']], steps: [] },
      lookUps: [{ name: written(), resolver: 'google', at: 0, addresses: [written()] }],
      policy: {
        version: 1,
        name: written(),
        allowTools: [written()],
        pins: [{ argument: written(), values: [written()] }],
      },
    },
  );
}

test('a value planted in every place and encoding is in no export', async () => {
  const choices = fc.record({ bodies: fc.constantFrom(...BODIES), scope: fc.constantFrom('run', 'chain') });
  const encodings = fc.infiniteStream(fc.constantFrom(...ENCODINGS));
  await fc.assert(
    fc.asyncProperty(core, fc.constantFrom(...KINDS), encodings, choices, async (id, kind, encodings, options) => {
      const { value, entry, hide = [] } = kind(id);
      const view = planted(entry, value, () => encodings.next().value(value));
      const holdsIt = (text: string) =>
        readings(text).some((reading) => reading.toLowerCase().includes(id.slice(2, 14)));
      expect(holdsIt(JSON.stringify(view.work))).toBe(true);

      const { prepared } = await sent(view, { ...options, hide });
      const linked = gunzipSync(Buffer.from((await pack(prepared.json)).split('.')[2]!, 'base64url')).toString();
      const texts = (['markdown', 'steps', 'addresses', 'findings'] as const).map((format) =>
        writeText(prepared, format, t),
      );
      for (const text of [linked, ...texts]) expect(holdsIt(text as string), text as string).toBe(false);
    }),
    { seed: 5, numRuns: 150 },
  );
});
