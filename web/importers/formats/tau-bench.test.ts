import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { answers, asks, look } from '../testing/records.ts';

test('version 1 marks errors only by their first word', () => {
  expect(outline([{ task_id: 1, traj: [asks(look('a')), answers('a', 'Error: no such user')] }])).toEqual([
    '0 look {"q":"a"} → Error: no such user (error)',
  ]);
});

test("version 2 has flat calls, the policy outside, and the simulated user's own calls", () => {
  const exchange = (role: string, error: boolean) => [
    { role, tool_calls: [{ id: 'a', name: 'look', arguments: {}, requestor: role }] },
    { role: 'tool', id: 'a', content: 'A', requestor: role, error },
  ];
  const simulation = {
    id: 'x',
    task_id: '3',
    trial: 1,
    termination_reason: 'user_stop',
    messages: [...exchange('assistant', true), ...exchange('user', false)],
  };
  expect(read({ info: { environment_info: { policy: 'rules' } }, simulations: [simulation] })).toMatchObject({
    run: { name: 'task 3 · trial 1' },
    outline: ['0 system: rules', '0 look {} → A (error)', '1 [user] look {} → A'],
  });
});
