import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './Badge.module.css';

export type Tone = 'neutral' | 'quiet' | 'solid' | 'flow' | 'caution' | 'danger' | 'alarm';

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  label: string;
  title?: string;
  /** In a narrow card only the icon is drawn. */
  collapsible?: boolean;
}

export function Badge({ tone = 'neutral', icon: Icon, label, title, collapsible }: BadgeProps): ReactElement {
  return (
    <span className={clsx(styles.badge, styles[tone], collapsible && styles.collapsible)} title={title ?? label}>
      {Icon && <Icon />}
      <span>{label}</span>
    </span>
  );
}
