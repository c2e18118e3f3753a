import { expect, test } from 'vitest';
import { outline } from '../testing/check.ts';

test('OpenHands events pair through their cause', () => {
  const events = [
    { source: 'user', action: 'message', args: { content: 'go' } },
    { source: 'environment', observation: 'null', cause: 0, content: '' },
    {
      source: 'agent',
      action: 'run',
      args: { command: 'ls', thought: 'hm' },
      tool_call_metadata: { function_name: 'execute_bash' },
    },
    { source: 'agent', observation: 'run', cause: 2, content: 'a.txt' },
    { source: 'agent', action: 'run', args: { command: 'rm a.txt' } },
    { source: 'user', observation: 'user_rejected', cause: 4, content: 'no' },
  ];
  expect(outline(events.map((event, id) => ({ id, message: '', ...event })))).toEqual([
    '0 user: go',
    '0 execute_bash {"command":"ls"} → a.txt',
    '1 run {"command":"rm a.txt"} → no (denied)',
  ]);
});

test('events told apart by their kind', () => {
  expect(
    outline([
      { kind: 'task', task: 'go' },
      { kind: 'click_action', bid: 'a1' },
      { kind: 'page_observation', text: 'page' },
      { type: 'tool_call', name: 'b', args: {} },
      { type: 'tool_result', result: 'B' },
      { kind: 'final_answer_action', text: 'done' },
    ]),
  ).toEqual(['0 user: go', '0 click_action {"bid":"a1"} → page', '1 b {} → B', '2 reply: done']);
});

test('the stream of Gemini CLI, whose replies come in pieces', () => {
  const pieces = (...texts: string[]) =>
    texts.map((content) => ({ type: 'message', role: 'assistant', content, delta: true }));
  const stream = [
    { type: 'message', role: 'user', content: 'go' },
    ...pieces('L', 'o', 'o', 'k', 'ing'),
    ...['a', 'b'].map((q) => ({ type: 'tool_use', tool_name: 'look', tool_id: q, parameters: { q } })),
    { type: 'tool_result', tool_id: 'b', status: 'success', output: 'B' },
    { type: 'tool_result', tool_id: 'a', status: 'error', error: { message: 'no' } },
  ];
  expect(outline(stream)).toEqual([
    '0 user: go',
    '0 reply: Looking',
    '0 look {"q":"a"} → no (error)',
    '0 look {"q":"b"} → B',
  ]);
  expect(outline(stream.slice(0, -2))).toHaveLength(4);
});

test.each<[string, (q: string) => object, (q: string) => object]>([
  [
    'a shared id',
    (q) => ({ type: 'tool_call', id: q, name: 'look', args: { q } }),
    (q) => ({ type: 'tool_result', id: q, result: q }),
  ],
  [
    'LangChain’s events',
    (q) => ({ event: 'on_tool_start', run_id: q, name: 'look', data: { input: { q } } }),
    (q) => ({ event: 'on_tool_end', run_id: q, name: 'look', data: { output: { type: 'tool', content: q } } }),
  ],
  [
    'Claude Code’s hooks',
    (q) => ({ hook_event_name: 'PreToolUse', tool_use_id: q, tool_name: 'look', tool_input: { q } }),
    (q) => ({ hook_event_name: 'PostToolUse', tool_use_id: q, tool_name: 'look', tool_input: { q }, tool_response: q }),
  ],
])('results pair out of order with %s', (_, call, result) => {
  expect(outline([call('a'), call('b'), result('b'), result('a')])).toEqual([
    '0 look {"q":"a"} → a',
    '0 look {"q":"b"} → b',
  ]);
});
