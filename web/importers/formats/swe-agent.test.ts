import { expect, test } from 'vitest';
import { read } from '../testing/check.ts';
import { assistant, user } from '../testing/records.ts';

test('text commands are named by their first word, and the demonstration is no part of the run', () => {
  const { outline, calls } = read({
    trajectory: [{ thought: 'Look.', action: 'open a.py\n', observation: '1: x', state: '{}', execution_time: 0.25 }],
    history: [{ ...user('demo'), is_demo: true }, user('fix it'), assistant('Look.'), user('1: x')],
    info: {},
  });
  expect(outline).toEqual(['0 user: fix it', '0 reply: Look.', '0 open {"command":"open a.py"} → 1: x']);
  expect(calls[0]!.durationMs).toBe(250);
});
