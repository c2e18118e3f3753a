import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { asks, look, user } from '../testing/records.ts';
import { iso, json } from '../testing/story.ts';

const observation = (type: string, name: string, at: number, input: unknown, output: unknown, rest = {}) => ({
  id: name,
  traceId: 't',
  type,
  name,
  startTime: iso(at),
  endTime: iso(at + 1),
  input,
  output,
  ...rest,
});

test('a download lists observations twice, and a plain span can be a call', () => {
  const definition = { role: 'tool', content: { type: 'function', function: { name: 'look' } } };
  const observations = [
    observation('SPAN', 'tool.look', 3, "{'q': 'a'}", json(json({ type: 'tool', tool_call_id: 'a', content: 'A' })), {
      level: 'ERROR',
    }),
    observation('GENERATION', 'chat', 0, json([user('go'), definition]), asks(look('a'))),
  ];
  expect(outline({ trace: { id: 't', output: 'done', observations }, observations })).toEqual([
    '0 user: go',
    '0 look {"q":"a"} → A (error)',
    '1 reply: done',
  ]);
});

test('a bare list of observations, with the real name in the metadata', () => {
  const metadata = json({ attributes: { 'ai.toolCall.name': 'look' } });
  expect(
    read([
      observation(
        'TOOL',
        'ai.toolCall',
        0,
        { input: { q: 1 } },
        { content: [{ type: 'text', text: 'A' }] },
        { metadata },
      ),
    ]),
  ).toMatchObject({ run: { format: 'langfuse' }, outline: ['0 look {"q":1} → A'] });
});
