import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { rpc } from '../testing/records.ts';
import { json } from '../testing/story.ts';

const call = (id: unknown, name: string, rest = {}) => rpc({ id, method: 'tools/call', params: { name, ...rest } });
const result = (id: unknown, text: string, rest = {}) =>
  rpc({ id, result: { content: [{ type: 'text', text }], ...rest } });

test('requests open together share a turn, and ids are reused by both sides', () => {
  const sampling = [
    rpc({ id: 0, method: 'sampling/createMessage' }),
    rpc({ id: 0, result: { role: 'assistant', content: { type: 'text', text: 'no' } } }),
  ];
  expect(
    outline([
      call(0, 'a'),
      call('0', 'b'),
      ...sampling,
      result('0', 'B', { isError: true }),
      result(0, 'A'),
      call(0, 'c'),
      rpc({ id: 0, error: { code: -32602, message: 'bad' } }),
    ]),
  ).toEqual(['0 a {} → A', '0 b {} → B (error)', '1 c {} → bad (error)']);
});

test('a call sent again with the input that the server asked for is one call', () => {
  expect(
    outline([
      call(1, 'a'),
      rpc({ id: 1, result: { resultType: 'input_required' } }),
      call(2, 'a', { inputResponses: {} }),
      result(2, 'A'),
    ]),
  ).toEqual(['0 a {} → A']);
});

test('messages in a text log', () => {
  expect(
    outline(
      `=== start ===\n[12:00] [info] client: ${json(call(1, 'a'))} { metadata: undefined }\ndata: ${json(result(1, 'A'))}\n`,
    ),
  ).toEqual(['0 a {} → A']);
});

test('a call that runs as a task gets its result later, and a result with no request is kept', () => {
  const content = (text: string) => ({ content: [{ type: 'text', text }] });
  const { outline, codes } = read([
    rpc({ id: 0, result: content('early') }),
    rpc({ id: 1, method: 'tools/call', params: { name: 'look', task: {} } }),
    rpc({ id: 1, result: { task: { taskId: 't', status: 'working' } } }),
    rpc({ id: 2, method: 'tasks/result', params: { taskId: 't' } }),
    rpc({ id: 2, result: content('late') }),
  ]);
  expect([outline, codes]).toEqual([['0 unknown {} → early', '1 look {} → late'], ['orphan-results']]);
});
