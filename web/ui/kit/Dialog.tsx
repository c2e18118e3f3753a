import clsx from 'clsx';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './Button.tsx';
import styles from './Dialog.module.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
  /** Stands at the end of its line, but for a control marked `data-apart` and those before it. */
  footer?: ReactNode;
  /** No heading or padding: the content fills the dialog. */
  bare?: boolean;
  wide?: boolean;
}

/** A modal dialog, open for as long as it is rendered. An element marked `data-autofocus` takes the focus. */
export function Dialog({ title, onClose, children, footer, bare, wide }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing it before it leaves the page gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={clsx(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      closedby={footer ? 'closerequest' : 'any'}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <div className={bare ? 'visually-hidden' : styles.head}>
        <h2 id={titleId}>{title}</h2>
        {!bare && <IconButton icon={X} label={t('ui.close')} onClick={onClose} />}
      </div>
      {bare ? children : <div className={styles.body}>{children}</div>}
      {footer && <div className={styles.foot}>{footer}</div>}
    </dialog>
  );
}
