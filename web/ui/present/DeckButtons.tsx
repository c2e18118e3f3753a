import { ChevronLeft, ChevronRight, PanelRight, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { stopPresenting } from '../../state/presenting.ts';
import { stopReplay } from '../../state/replay.ts';
import { toggleInspector, useTeaching } from '../../state/teaching.ts';
import { IconButton } from '../kit/Button.tsx';
import styles from './Bar.module.css';
import type { Deck } from './use-deck.ts';

/** At either end a button stays enabled, since a disabled one would drop the focus. */
export function DeckButtons({ deck, children }: { deck: Deck; children?: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const { guide, isPresenting, showsInspector } = useTeaching();
  const { previous, next } = deck;
  return (
    <div className={styles.buttons}>
      <IconButton icon={ChevronLeft} label={t('present.previous')} aria-disabled={!previous} onClick={previous} />
      <IconButton icon={ChevronRight} look="primary" label={t('present.next')} aria-disabled={!next} onClick={next} />
      {children}
      {isPresenting && !guide ? (
        <>
          <IconButton
            icon={PanelRight}
            label={t('present.inspector')}
            aria-pressed={showsInspector}
            onClick={toggleInspector}
          />
          <IconButton icon={X} label={t('present.stop')} onClick={stopPresenting} />
        </>
      ) : (
        <IconButton icon={X} label={t('present.stopReplay')} onClick={stopReplay} />
      )}
    </div>
  );
}
