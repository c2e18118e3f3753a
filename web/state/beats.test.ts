import { expect, test } from 'vitest';
import { type Beat, beatAfter, beatBefore, firstBeatOf } from './beats.ts';

const script = { length: 3, isCall: (step: number) => step === 1 };

function walk(from: Beat, move: typeof beatAfter) {
  const beats: string[] = [];
  for (let beat: Beat | undefined = from; beat; beat = move(beat, script)) beats.push(`${beat.step} ${beat.stage}`);
  return beats;
}

test('a call takes three beats and any other step one, forwards and backwards', () => {
  const beats = ['0 answered', '1 asked', '1 running', '1 answered', '2 answered'];
  expect(walk(firstBeatOf(0, script), beatAfter)).toEqual(beats);
  expect(walk(firstBeatOf(2, script), beatBefore)).toEqual(beats.toReversed());
});
