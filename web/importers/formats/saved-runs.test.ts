import { expect, test } from 'vitest';
import { read } from '../testing/check.ts';
import { assistant } from '../testing/records.ts';

const ids = (toolCallId: string) => ({ toolCallId, toolName: 'look' });
const call = (q: string) => ({ type: 'tool-call', ...ids(q), input: { q } });
const result = (q: string, output: unknown) => ({ type: 'tool-result', ...ids(q), output });
const exchange = (q: string) => [
  assistant([call(q)]),
  { role: 'tool', content: [result(q, { type: 'text', value: 'shown' })] },
];
const step = (q: string, messages: object[]) => ({
  content: [call(q), result(q, 'returned')],
  finishReason: 'tool-calls',
  response: { messages },
});

test.each([
  ['the history so far', [...exchange('a'), ...exchange('b')]],
  ['their own messages', exchange('b')],
])('AI SDK steps that hold %s are one run, alone or in a result', (_, last) => {
  const steps = [step('a', exchange('a')), step('b', last)];
  for (const { runs, outline } of [read(steps), read({ steps })]) {
    expect([runs.length, outline]).toEqual([1, ['0 look {"q":"a"} → shown', '1 look {"q":"b"} → shown']]);
  }
});
