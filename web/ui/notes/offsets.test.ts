import { expect, test } from 'vitest';
import { makeVisible } from '../../wording/visible.ts';
import type { Segment } from '../../worker/text/passage.ts';
import { notedParts, recordedRange } from './offsets.ts';

const START = 100;
const segmentOf = (recorded: string, read = recorded): Segment => ({
  start: START,
  end: START + recorded.length,
  recorded,
  text: makeVisible(read),
});
const inTree = (recorded: string) => segmentOf(recorded, JSON.parse(`"${recorded}"`));

test.each([
  ['plain text', segmentOf('find the needle here')],
  ['backslashes shown raw', segmentOf(String.raw`C:\new\u0041 needle`)],
  ['hidden characters', segmentOf('a\u202e\u0007\u{e0041}b\r\nneedle')],
  ['emoji and Chinese', segmentOf('👩‍💻 你好 needle')],
  ['JSON escapes', inTree(String.raw`a\n\"b\\ \u4f60\ud83d\ude00 \u202e\udb40\udc41 needle\t.`)],
])('a word after %s is found in the recorded text, and marked again', (_, segment) => {
  const shown = segment.text.indexOf('needle');
  const start = START + segment.recorded!.indexOf('needle');
  const range = recordedRange(segment, { start: shown, end: shown + 6 });
  expect(range).toEqual({ start, end: start + 6 });
  const parts = notedParts(segment, [range]);
  expect(parts.filter(({ isNoted }) => isNoted).map(({ text }) => text)).toEqual(['needle']);
  expect(parts.map(({ text }) => text).join('')).toBe(segment.text);
});

test('part of a masked secret stands for all of it', () => {
  const masked = { start: 10, end: 50, text: '••••••' };
  expect(recordedRange(masked, { start: 2, end: 3 })).toEqual({ start: 10, end: 50 });
  expect(notedParts(masked, [{ start: 20, end: 22 }])).toMatchObject([{ text: '••••••', isNoted: true }]);
});

test('spans may overlap and run past the segment', () => {
  const spans = [
    { start: 0, end: START + 2 },
    { start: START + 1, end: START + 3 },
    { start: START + 5, end: 999 },
  ];
  const parts = notedParts(segmentOf('abcdefg'), spans);
  expect(parts.map(({ text, isNoted }) => (isNoted ? text.toUpperCase() : text)).join('')).toBe('ABCdeFG');
});
