import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { NoteExcerpt, NoteText } from './NoteText.tsx';

const html = (text: string, component = NoteText) => renderToStaticMarkup(createElement(component, { text }));
const tagsIn = (markup: string) => [...markup.matchAll(/<(\w+)/g)].map(([, tag]) => tag).slice(1);

test('draws simple Markdown', () => {
  const markup = html('# Title\n\n**a** *b* `c`\n\n- d\n\n> e\n\n```\nf\n```');
  expect(tagsIn(markup).join(' ')).toBe('b p strong em code ul li blockquote p pre code');
});

test.each([
  '<img src=x onerror=alert(1)>',
  '</script><script>alert(1)</script>',
  '![pixel](https://tracker.example/p.png)',
  '[click](javascript:alert(1))',
  '<https://example.com>',
  '[ref]: https://example.com',
  '<!-- unseen -->',
  'https://example.com/?a=1&copy;=2 &#x202E;',
])('shows %s as it was typed', (text) => {
  const asTyped = renderToStaticMarkup(createElement('p', null, text));
  expect(html(text)).toContain(asTyped);
  expect(tagsIn(html(text, NoteExcerpt))).toEqual([]);
});

test('makes hidden characters visible', () => {
  expect(html('a\u202eb `\u200b`')).toContain('a⟨U+202E⟩b <code>⟨U+200B⟩</code>');
});

test.each(['- ', '>', '1. ', '*a'])('shows a flood of "%s" as it was typed', (mark) => {
  expect(tagsIn(html(mark.repeat(6000)))).toEqual(['p']);
});
