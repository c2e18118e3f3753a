import { expect, test } from 'vitest';
import { makeVisible, makeVisibleLine } from './visible.ts';

test.each([
  ['\x1b[2J', '␛[2J'],
  ['a\rb', 'a␍b'],
  ['a\u202eb\u200bc\x9b', 'a⟨U+202E⟩b⟨U+200B⟩c⟨U+009B⟩'],
  ['a\u{e0041}\ufe0f', 'a⟨U+E0041⟩⟨U+FE0F⟩'],
  ['a\u200db\ud800', 'a⟨U+200D⟩b⟨U+D800⟩'],
])('%j is shown as %s', (text, shown) => {
  expect(makeVisible(text)).toBe(shown);
});

test('ordinary text, line breaks and emoji stay as they are', () => {
  const text = 'Café\t晨星\r\n⚠️ 👩‍💻 مرحبا\n';
  expect(makeVisible(text)).toBe(text);
});

test('a single line shows its breaks too', () => {
  expect(makeVisibleLine('a\r\nb\tc')).toBe('a␍␊b␉c');
});
