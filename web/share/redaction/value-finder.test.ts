import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ValueFinder } from './value-finder.ts';

const letters = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom('a', 'B', 'b', '密'), minLength, maxLength });

test('it finds what a plain search finds, for values of every length', () => {
  fc.assert(
    fc.property(fc.array(letters(2, 11)), fc.array(letters(0, 4)), (values, fillers) => {
      const finder = new ValueFinder<string>();
      for (const value of values) finder.add({ text: value, owner: value.toLowerCase(), isWord: false });
      const text = values.map((value, index) => (fillers[index] ?? '') + value).join('');
      const expected = [...new Set(values.map((value) => value.toLowerCase()))].flatMap((value) =>
        [...text].flatMap((_, start) => (text.toLowerCase().startsWith(value, start) ? `${start} ${value}` : [])),
      );
      expect(
        finder
          .hitsIn(text)
          .map(({ start, owner }) => `${start} ${owner}`)
          .sort(),
      ).toEqual(expected.sort());
    }),
    { seed: 1 },
  );
});
