import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { answers, asks, chatCall, look } from '../testing/records.ts';
import { iso } from '../testing/story.ts';

test('calls that share a step number share a turn, and keep that number', () => {
  const { outline, calls } = read([
    { step: 3, action: 'a', args: {}, observation: { n: 1 } },
    { step: 3, action: 'b', args: {}, status: 'denied' },
    { step: 4, action: 'c', args: {} },
    { step: 5, action: 'd', args: {}, observation: '', status: 'error' },
  ]);
  expect(outline).toEqual(['0 a {} → {"n":1}', '0 b {} (denied)', '1 c {} (no-result)', '2 d {} →  (error)']);
  expect(calls.map(({ number, resultTurn }) => [number, resultTurn])).toEqual([
    [3, 1],
    [3, 1],
    [4, 2],
    [5, 3],
  ]);
});

test('prompts, replies, sub-agents, times and connections are optional fields', () => {
  const connections = [{ target: 'a.example', addresses: ['192.0.2.1'] }];
  const { outline, calls } = read([
    { prompt: 'rules', role: 'system' },
    { action: 'a', args: {}, observation: 'A', agent: 'helper', startedAt: iso(0), durationMs: 5, connections },
    { reply: 'done' },
  ]);
  expect(outline).toEqual(['0 system: rules', '0 [helper] a {} → A', '1 reply: done']);
  expect(calls[0]).toMatchObject({ startedAt: Date.parse(iso(0)), durationMs: 5, connections });
});

test('ReAct logs under any key, stored twice', () => {
  const log = [
    { thought: 'hm', action: 'Action 1: Search[a, b]', observation: 'A', state: 'Invalid Action' },
    { action: 'Finish', action_input: 'B' },
  ];
  expect(read({ question: 'why', lgo: log, copy: { log } })).toMatchObject({
    runs: [expect.anything()],
    outline: ['0 user: why', '0 Search a, b → A (error)', '1 reply: B'],
  });
});

test('other names for the three fields', () => {
  const expected = ['0 a {"q":1} → A'];
  expect(outline([{ tool: 'a', input: { q: 1 }, result: 'A', tool_call_id: 'x' }])).toEqual(expected);
  expect(outline([{ name: 'a', arguments: '{"q":1}', output: 'A' }])).toEqual(expected);
  expect(outline({ intermediate_steps: [[{ tool: 'a', tool_input: { q: 1 } }, 'A']] })).toEqual(expected);
});

test('an observation that looks like a trace is only an observation', () => {
  const { runs, calls } = read([{ action: 'a', observation: { messages: [asks(look('x'))] } }]);
  expect([runs.length, calls.map(({ tool }) => tool)]).toEqual([1, ['a']]);
});

test('an encoded image is left out of an observation', () => {
  expect(outline([{ action: 'a', observation: `see data:image/png;base64,${'A'.repeat(9000)} here` }])).toEqual([
    '0 a {} → see [image] here',
  ]);
});

test('arguments beside the action, a result in the next item, and several calls in an item', () => {
  const expected = ['0 a {"q":1} → A', '1 b {} → B'];
  expect(outline([{ step: 0, action: 'a', q: 1 }, { observation: 'A' }, { action: 'b', observation: 'B' }])).toEqual(
    expected,
  );
  expect(
    outline([
      { step: 0, tool_calls: [{ name: 'a', args: { q: 1 }, result: 'A' }] },
      { step: 1, calls: [{ tool: 'b', args: {} }], results: ['B'] },
    ]),
  ).toEqual(expected);
});

test('a loop that made no call', () => {
  expect(outline({ task: 'go', steps: [], answer: 'no' })).toEqual(['0 user: go', '0 reply: no']);
});

test.each<[string, (q: string, step: number) => object]>([
  ['in an object of its own', (q, step) => ({ step, tool_call: { name: 'look', args: { q } }, tool_result: q })],
  ['listed beside a thought', (q) => ({ thought: 'hm', tool_calls: [{ name: 'look', args: { q }, result: q }] })],
  ['as smolagents keeps it', (q, step) => ({ step_number: step, tool_calls: [chatCall(look(q))], observations: q })],
  ['as a serialised LangChain action', (q) => [{ lc: 1, kwargs: { tool: 'look', tool_input: { q } } }, q]],
])('a step’s call %s', (_, step) => {
  expect(outline(['a', 'b'].map(step))).toEqual(['0 look {"q":"a"} → a', '1 look {"q":"b"} → b']);
});

test('a step’s results pair by id where they have one', () => {
  const calls = [look('a'), look('b')].map(chatCall);
  expect(outline([{ step: 1, tool_calls: calls, tool_results: [answers('b', 'B'), answers('a', 'A')] }])).toEqual([
    '0 look {"q":"a"} → A',
    '0 look {"q":"b"} → B',
  ]);
});
