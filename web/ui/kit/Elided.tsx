import type { ReactElement } from 'react';
import styles from './Elided.module.css';

const LAST_SEGMENT = /^(\S{8,}?)(\/[^\s/]{1,28}\/?)$/;
const LONGEST_PATH = 300;

/** Code on one line. A path or URL that does not fit loses its middle, since both of its ends say more. */
export function Elided({ text }: { text: string }): ReactElement {
  const [, head, tail] = (text.length <= LONGEST_PATH && LAST_SEGMENT.exec(text)) || [];
  if (!tail) return <code className="one-line">{text}</code>;
  return (
    <code className={styles.elided}>
      <span className="one-line">{head}</span>
      <span className="one-line">{tail}</span>
    </code>
  );
}
