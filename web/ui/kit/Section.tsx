import type { ReactElement, ReactNode } from 'react';
import styles from './Section.module.css';

interface SectionProps {
  title: string;
  /** A control or count that stands at the end of the heading's line. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A headed part of a side panel. */
export function Section({ title, aside, children }: SectionProps): ReactElement {
  return (
    <section className={styles.section}>
      <div className={styles.head}>
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
