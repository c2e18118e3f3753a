import type { ReactElement } from 'react';
import styles from './Elided.module.css';

const PARTS = /^([a-z+]+:\/\/[^\s/]+|[^\s/]*\/[^\s/]*)(\/\S*?)?(\/[^\s/]{1,28}\/?)$/i;
const LONGEST_PATH = 300;

/** Code on one line. A URL or path that does not fit loses its middle first, and its host last. */
export function Elided({ text }: { text: string }): ReactElement {
  const [, start, middle, end] = (text.length <= LONGEST_PATH && PARTS.exec(text)) || [];
  if (!middle) return <code className="one-line">{text}</code>;
  return (
    <code className={styles.elided}>
      <span className="one-line">{start}</span>
      <span className="one-line">{middle}</span>
      <span className="one-line">{end}</span>
    </code>
  );
}
