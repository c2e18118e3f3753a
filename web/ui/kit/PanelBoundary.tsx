import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { Empty } from './Notice.tsx';

/** Keeps an error inside one panel. The user's work lives in the stores, so none is lost. */
export function PanelBoundary({ resetKey, children }: { resetKey?: unknown; children: ReactNode }): ReactElement {
  return (
    <ErrorBoundary FallbackComponent={PanelError} resetKeys={[resetKey]}>
      {children}
    </ErrorBoundary>
  );
}

function PanelError({ error, resetErrorBoundary }: FallbackProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Empty icon={CircleAlert}>
      <p role="alert">{t('ui.panelError')}</p>
      <code>{String(error)}</code>
      <Button onClick={resetErrorBoundary}>{t('ui.tryAgain')}</Button>
    </Empty>
  );
}
