import clsx from 'clsx';
import { Info, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './Notice.module.css';

interface NoticeProps {
  tone?: 'neutral' | 'caution' | 'danger';
  icon?: LucideIcon;
  children: ReactNode;
}

export function Notice({ tone = 'neutral', icon: Icon = Info, children }: NoticeProps): ReactElement {
  return (
    <div className={clsx(styles.notice, styles[tone])}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

/** What a panel says when it has nothing to show. */
export function Empty({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactElement {
  return (
    <div className={styles.empty}>
      <Icon />
      {children}
    </div>
  );
}
