import { Share2 } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialog, useView } from '../../state/view.ts';
import { Button } from '../kit/Button.tsx';
import { PanelBoundary } from '../kit/PanelBoundary.tsx';

const ShareDialog = lazy(async () => ({ default: (await import('./ShareDialog.tsx')).ShareDialog }));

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
          <Suspense>
            <ShareDialog />
          </Suspense>
        </PanelBoundary>
      )}
    </>
  );
}
