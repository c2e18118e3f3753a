import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePercent } from './percent.ts';
import { readingsOf } from './readings.ts';
import { unescapeText } from './unescape.ts';

/** The raw text behind `wanted`, in each reading that holds it. */
const rawOf = (text: string, wanted: string) =>
  readingsOf(text).flatMap((reading) => {
    const at = reading.text.indexOf(wanted);
    const { start, end } = reading.locate(at, at + wanted.length);
    return at < 0 ? [] : [text.slice(start, end)];
  });

test.each([
  ['a\\nb\\\\nc\\\\\\"', 'a\nb\nc"'],
  ['\\u00e9\\xe9\\U0001F600\\ud83d\\ude00', 'éé😀😀'],
  ['&lt;&#x41;&#66;&amp;amp;&nosuch;&amp;nosuch;', '<AB&&nosuch;&nosuch;'],
  ['?a=1&copy=2', '?a=1&copy=2'],
  ['\\u0026amp;', '&'],
  ['C:\\new\\table', 'C:\\new\\table'],
  ['"C:\\\\new\\\\t.txt\\nD:\\\\raw"', '"C:\\new\\t.txt\nD:\\raw"'],
  ['Output:\\nnext', 'Output:\nnext'],
  ['end\\', 'end\\'],
])('unescapes %j', (text, plain) => expect(unescapeText(text).text).toBe(plain));

test('percent-decoding leaves stray signs alone', () => {
  expect(decodePercent('100% a%20b %E5%8C%97 %zz').text).toBe('100% a b 北 %zz');
});

test('a range leads back through every layer', () => {
  expect(rawOf('x\\n?q=a%2540b&amp;y', 'a@b')).toEqual(['a%2540b']);
  expect(rawOf(`0x${Buffer.from('北京 to Tromsø').toString('hex')}`, 'to')).toEqual(['746f']);
  expect(rawOf(Buffer.from('abcdefghijkl').toString('base64'), 'def')).toEqual(['ZGVm']);
});

test('hashes and ordinary names decode to nothing', () => {
  expect(readingsOf('9f3a77c1d2e04b68 getElementById 20310417 README iPhone15')).toHaveLength(1);
});

test('text comes back from each encoding', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abcXYZ019 -_/?北ø😀'), minLength: 16, maxLength: 60 });
  fc.assert(
    fc.property(text, fc.constantFrom('base64', 'base64url', 'hex'), (body, encoding) => {
      const plain = `key ${body}`;
      const encoded = Buffer.from(plain).toString(encoding);
      expect(rawOf(`see "${encoded}" there`, plain)).toEqual([encoded]);
    }),
    { seed: 11, numRuns: 300 },
  );
});

test.each([
  ['admin', true],
  ['10.0.1', true],
  ['密碼', true],
  ['k{;`Q', false],
  ['k{;`Qk{;', true],
])('the hex of %j is decoded: %s', (text, isDecoded) => {
  expect(readingsOf(Buffer.from(text).toString('hex')).some((reading) => reading.text === text)).toBe(isDecoded);
});
