import { expect, test } from 'vitest';
import { outline } from '../testing/check.ts';
import { lines } from '../testing/story.ts';

test('the log is replayed: later versions win, repeats are ignored, and rewound calls stay', () => {
  const error = '[Operation Cancelled] Reason: User denied execution.';
  const result = [{ functionResponse: { id: 'a', name: 'look', response: { error } } }];
  expect(
    outline(
      lines(
        { sessionId: 's', projectHash: 'p' },
        {
          $set: { messages: [{ id: '0', type: 'user', content: [{ text: '<session_context>x</session_context>' }] }] },
        },
        { id: '1', type: 'gemini', content: '' },
        {
          id: '1',
          type: 'gemini',
          content: '',
          toolCalls: [{ id: 'a', name: 'look', args: {}, status: 'cancelled', result }],
        },
        { id: '2', type: 'user', content: result },
        { $rewindTo: '1' },
      ),
    ),
  ).toEqual(['0 harness: <session_context>x</session_context>', `0 look {} → ${error} (denied)`]);
});
