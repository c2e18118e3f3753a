import { Share2 } from 'lucide-react';
import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { openDialog, useView } from '../../state/view.ts';
import { Button } from '../kit/Button.tsx';
import { PanelBoundary } from '../kit/PanelBoundary.tsx';

/** Loaded when first asked for. Not `lazy`, since Suspense delays what it reveals. */
function LoadedDialog(): ReactElement | undefined {
  const { showBoundary } = useErrorBoundary();
  const [{ ShareDialog }, setLoaded] = useState<{ ShareDialog?: ComponentType }>({});
  useEffect(() => void import('./ShareDialog.tsx').then(setLoaded, showBoundary), [showBoundary]);
  return ShareDialog && <ShareDialog />;
}

export function ShareButton({ className }: { className?: string }): ReactElement {
  const { t } = useTranslation();
  const isOpen = useView(({ dialog }) => dialog === 'share');
  return (
    <>
      <Button
        look="primary"
        icon={Share2}
        className={className}
        aria-label={t('share.title')}
        onClick={() => openDialog('share')}
      >
        <span>{t('share.title')}</span>
      </Button>
      {isOpen && (
        <PanelBoundary>
          <LoadedDialog />
        </PanelBoundary>
      )}
    </>
  );
}
