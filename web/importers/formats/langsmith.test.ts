import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { answers, asks, assistant, look, user } from '../testing/records.ts';
import { iso, lines } from '../testing/story.ts';

test('a post and its patch are one span, and a time without a zone is UTC', () => {
  const common = { id: 'r', trace_id: 't', dotted_order: 'x', name: 'look' };
  const { outline, calls } = read(
    lines(
      { ...common, run_type: 'tool', start_time: '2026-01-05T00:00:00', inputs: { input: "{'q': 1}" } },
      { ...common, end_time: '2026-01-05T00:00:02', inputs: null, error: 'boom' },
    ),
  );
  expect(outline).toEqual(['0 look {"q":1} → boom (error)']);
  expect(calls[0]).toMatchObject({ startedAt: Date.parse(iso(0)), durationMs: 2000 });
});

test('a tree whose root repeats the history counts each call once', () => {
  const messages = [user('go'), asks(look('a')), answers('a', 'A'), assistant('done')];
  const child = { id: 'c', run_type: 'tool', name: 'look', inputs: { q: 'a' }, outputs: { output: messages[2] } };
  expect(
    outline({
      id: 'p',
      run_type: 'chain',
      inputs: { messages: messages.slice(0, 1) },
      outputs: { messages },
      child_runs: [child],
    }),
  ).toEqual(['0 user: go', '0 look {"q":"a"} → A', '1 reply: done']);
});

test('a text completion has prompts and generations in place of messages', () => {
  const outputs = { generations: [[{ text: 'hi', type: 'Generation' }]] };
  expect(outline([{ id: 'r', run_type: 'llm', inputs: { prompts: ['go'] }, outputs }])).toEqual([
    '0 user: go',
    '0 reply: hi',
  ]);
});

test('a line that is cut off before its type is not read as a run of its own', () => {
  const whole = '{"id":"1","run_type":"tool","name":"look","inputs":{},"outputs":{"output":"A"}}';
  const cut = '{"id":"2","start_time":"2026-01-05","inputs":{"messages":[{"type":"human","content":"go"},{"ty';
  const { runs, codes } = read(`${whole}\n${cut}`);
  expect([runs.length, codes]).toEqual([1, ['cut-off']]);
});
