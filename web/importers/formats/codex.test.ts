import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { codexLine, functionCall, functionOutput, user } from '../testing/records.ts';
import { iso, json, lines } from '../testing/story.ts';

const ran = (id: string, output: string, tool = 'shell') => [
  functionCall({ id, tool, args: {} }),
  functionOutput(id, output),
];

test('the exit code is the status, the echoed command is dropped, and events are not counted again', () => {
  const header = 'Chunk ID: 1\nProcess exited with code 2\nOutput:\n';
  const items = [
    user('<environment_context>x</environment_context>'),
    user('go'),
    ...ran('a', `Command: ls\n${header}no`),
  ].map((item) => codexLine(item));
  expect(outline([...items, codexLine({ type: 'user_message', message: 'go' }, 'event_msg')])).toEqual([
    '0 harness: <environment_context>x</environment_context>',
    '0 user: go',
    `0 shell {} → ${header}no (error)`,
  ]);
});

test("a refusal counts only as the whole output of Codex's own tools", () => {
  const refusal = 'exec command rejected by user';
  const items = [...ran('a', refusal), ...ran('b', `Exit code: 0\nOutput:\n${refusal}`), ...ran('c', refusal, 'fetch')];
  expect(read(items.map((item) => codexLine(item))).calls.map(({ status }) => status)).toEqual(['denied', 'ok', 'ok']);
});

test('the old layout has bare items and JSON outputs', () => {
  const header = { id: 's', timestamp: iso(0), instructions: null };
  expect(
    read(lines(header, { record_type: 'state' }, ...ran('a', json({ output: 'A', metadata: { exit_code: 1 } })))),
  ).toMatchObject({ run: { format: 'codex' }, outline: ['0 shell {} → A (error)'] });
});

test('what other agents wrote is kept as theirs', () => {
  const { outline } = read([
    codexLine({ type: 'agent_message', author: '/root/a', content: [{ type: 'input_text', text: 'one' }] }),
    codexLine({ author: '/root/a', content: 'two' }, 'inter_agent_communication'),
  ]);
  expect(outline).toEqual(['0 agent: one', '0 agent: two']);
});
