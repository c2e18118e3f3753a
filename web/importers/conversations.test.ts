import { expect, test } from 'vitest';
import { callsOf, read } from './testing/check.ts';
import { answers, asks, assistant, functionCall, functionOutput, look, user } from './testing/records.ts';
import { json, lines } from './testing/story.ts';

const CHAT = [user('go'), asks(look('a')), answers('a', 'A'), asks(look('b')), answers('b', 'B'), assistant('done')];
const ITEMS = [functionCall(look('a')), functionOutput('a', 'A'), functionCall(look('b')), functionOutput('b', 'B')];
const OUTLINE = ['0 user: go', '0 look {"q":"a"} → A', '1 look {"q":"b"} → B', '2 reply: done'];

const eachRequest = (write: (messages: object[], next?: object) => object[]) =>
  lines(...[1, 3, 5].flatMap((end) => write(CHAT.slice(0, end), CHAT[end])));
const completion = (message?: object) => ({ choices: [{ index: 0, message }] });
const checkpointed = CHAT.map((message, index) => ({ ...message, id: `0000-0000-0000-0000-000${index}` }));

test.each(
  Object.entries({
    'a line for each request and each response': eachRequest((messages, next) => [{ messages }, completion(next)]),
    'response lines that are messages': eachRequest((messages, next) => [{ messages }, { type: 'message', ...next }]),
    'a lone message beside each request': eachRequest((messages, response) => [{ messages, response }]),
    'whole responses in the list': CHAT.map((message) =>
      message.role === 'assistant' ? completion(message) : message,
    ),
    'requests that hold only what is new': lines(
      { input: 'go', output: [ITEMS[0]] },
      { input: [ITEMS[1]], output: [ITEMS[2]] },
      { input: [ITEMS[3]], output: [assistant('done')] },
    ),
    'a stream of updates': CHAT.map((message) => ({ node: { messages: [message] } })),
    'checkpoints, newest first': [6, 5, 4, 3, 2, 1].map((end) => ({
      values: { messages: checkpointed.slice(0, end) },
      tasks: [{ result: { messages: checkpointed.slice(end, end + 1) } }],
    })),
    'stored items, newest first': { data: [user('go'), ...ITEMS, assistant('done')].reverse() },
    'text in a field beside the prompt': { prompt: [user('go')], messages: json(CHAT) },
  }),
)('one run from %s', (_, fixture) => {
  const { runs, outline } = read(fixture);
  expect([runs.length, outline]).toEqual([1, OUTLINE]);
});

test('results go on from their own calls when runs interleave', () => {
  const { runs } = read(
    lines(
      { messages: [user('one'), asks(look('a'))] },
      { messages: [user('two'), asks(look('b'))] },
      { messages: [answers('a', 'A')] },
      { messages: [answers('b', 'B')] },
    ),
  );
  expect(runs.map((run) => callsOf(run).map(({ observation }) => observation))).toEqual([['A'], ['B']]);
});

test('runs with no prompt stay apart', () => {
  expect(read(lines({ messages: CHAT.slice(1, 3) }, { messages: CHAT.slice(3, 5) })).runs).toHaveLength(2);
});
