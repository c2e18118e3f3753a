import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bytesOf, read } from '../testing/check.ts';
import { answers, assistant } from '../testing/records.ts';
import { iso, json } from '../testing/story.ts';

const toolEvent = (id: string, start: number, end: number, rest = {}) => ({
  event: 'tool',
  id,
  timestamp: iso(start),
  completed: iso(end),
  ...rest,
});
const SAMPLE = {
  id: 1,
  epoch: 1,
  target: '',
  messages: [
    { ...assistant(''), tool_calls: ['a', 'b'].map((id) => ({ id, function: id, arguments: {} })) },
    { ...answers('a', 'attachment://k1'), function: 'a' },
    { ...answers('b', ''), error: { type: 'approval', message: 'not allowed' } },
  ],
  events: [
    toolEvent('a', 0, 3),
    toolEvent('inner', 1, 2, { function: 'bash', arguments: {}, result: 'I' }),
    toolEvent('b', 4, 5),
  ],
  attachments: { k1: 'long text' },
};
const EXPECTED = ['0 a {} → long text', '0 b {} → not allowed (denied)', '1 [a] bash {} → I'];

test("attachments, refused approvals, times, and a sub-agent's calls from the events", () => {
  const { outline, calls } = read({ eval: {}, samples: [SAMPLE] });
  expect(outline).toEqual(EXPECTED);
  expect(calls[0]).toMatchObject({ durationMs: 3000, resultTurn: 2 });
});

/** A Zstandard frame of one raw block (RFC 8878, 3.1.1). */
function frame(bytes: Uint8Array) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x20, 0, 0, 0]);
  header.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([header, bytes]);
}

test('an .eval archive whose sample is in several Zstandard frames', () => {
  const sample = bytesOf(json(SAMPLE));
  const frames = Buffer.concat([frame(sample.subarray(0, 99)), frame(sample.subarray(99))]);
  const archive = zipSync({ 'samples/1_epoch_1.json': frames, 'header.json': bytesOf('{}') }, { level: 0 });
  const METHOD_OFFSET = 8;
  archive[METHOD_OFFSET] = 93;
  expect(read(archive)).toMatchObject({ outline: EXPECTED, warnings: [] });
});

test('Zstandard outside a zip, as Codex keeps old sessions', () => {
  expect(read(frame(bytesOf(json(SAMPLE)))).outline).toEqual(EXPECTED);
});

test('a call that the provider ran keeps its arguments and result', () => {
  const block = {
    type: 'tool_use',
    tool_type: 'web_search',
    id: 'a',
    name: 'search',
    arguments: '{"q":1}',
    result: 'hit',
  };
  const { outline } = read({ epoch: 1, target: '', messages: [{ role: 'assistant', content: [block] }] });
  expect(outline).toEqual(['0 search {"q":1} → hit']);
});
