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
