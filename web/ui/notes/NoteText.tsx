import { memo, type ReactElement } from 'react';
import Markdown, { type Options } from 'react-markdown';
import { makeVisible } from '../../wording/visible.ts';
import styles from './NoteText.module.css';

/** These stay the characters that were typed. A character reference could spell a hidden character. */
const LITERAL_CONSTRUCTS = [
  'autolink',
  'characterReference',
  'definition',
  'htmlFlow',
  'htmlText',
  'labelStartImage',
  'labelStartLink',
  'setextUnderline',
];
const INLINE = ['em', 'strong', 'code'];
const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
const ELEMENTS = [...INLINE, ...HEADINGS, 'p', 'ul', 'ol', 'li', 'blockquote', 'pre', 'hr'];
const EXCERPT_LENGTH = 200;

/** Parsing is quadratic in these, and a received note may be anything. With more of them it is shown as typed. */
const MARK = /[*_>`]|(?:[-+]|\d[.)])\s/g;
const MOST_MARKS = 500;

const SIMPLE: Options = {
  remarkPlugins: [
    function keepLiteral(this: { data: (key: string, value: unknown) => void }): void {
      this.data('micromarkExtensions', [{ disable: { null: LITERAL_CONSTRUCTS } }]);
    },
  ],
  unwrapDisallowed: true,
  // A note's headings are no part of the page's outline.
  components: Object.fromEntries(HEADINGS.map((heading) => [heading, 'b'])),
};

/** A note's Markdown, with no HTML, image or live link. It takes its size from its surroundings. */
export const NoteText = memo(({ text }: { text: string }): ReactElement => {
  const visible = makeVisible(text);
  return (
    <div className={styles.text}>
      {(visible.match(MARK)?.length ?? 0) > MOST_MARKS ? (
        <p>{visible}</p>
      ) : (
        <Markdown {...SIMPLE} allowedElements={ELEMENTS}>
          {visible}
        </Markdown>
      )}
    </div>
  );
});

/** The start of a note, as running text. */
export const NoteExcerpt = memo(
  ({ text }: { text: string }): ReactElement => (
    <span className={styles.excerpt}>
      <Markdown {...SIMPLE} allowedElements={INLINE}>
        {makeVisible(text.slice(0, EXCERPT_LENGTH))}
      </Markdown>
    </span>
  ),
);
