import { expect, test } from 'vitest';
import { outline } from '../testing/check.ts';

test('an item that starts and completes is one call', () => {
  const command = { id: 'i0', type: 'command_execution', command: 'ls' };
  const completed = (item: object) => ({ type: 'item.completed', item });
  expect(
    outline([
      { type: 'thread.started', thread_id: 't' },
      { type: 'item.started', item: { ...command, aggregated_output: '', status: 'in_progress' } },
      completed({ ...command, aggregated_output: 'a.txt', exit_code: 0, status: 'completed' }),
      completed({ ...command, id: 'i1', aggregated_output: '', status: 'declined' }),
      completed({
        id: 'i2',
        type: 'mcp_tool_call',
        tool: 'ask',
        arguments: {},
        result: { content: [{ type: 'text', text: 'A' }], structured_content: null },
        status: 'completed',
      }),
      completed({ id: 'i3', type: 'agent_message', text: 'done' }),
    ]),
  ).toEqual([
    '0 command_execution {"command":"ls"} → a.txt',
    '1 command_execution {"command":"ls"} →  (denied)',
    '2 ask {} → A',
    '3 reply: done',
  ]);
});
