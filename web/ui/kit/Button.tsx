import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './Button.module.css';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'quiet' | 'link';
  icon?: LucideIcon;
}

export function Button({ look = 'plain', icon: Icon, className, children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={clsx(styles.button, styles[look], className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { label: string }): ReactElement {
  return <Button look="quiet" className={clsx(styles.icon, className)} aria-label={label} title={label} {...rest} />;
}
