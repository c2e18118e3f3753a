import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { stopPresenting } from '../../state/presenting.ts';
import { useOverview } from '../../state/use-answer.ts';
import { goToStop, useStops } from '../../state/walkthrough.ts';
import { Scroller } from '../kit/Scroller.tsx';
import { NoteText } from '../notes/NoteText.tsx';
import styles from './Bar.module.css';
import { DeckButtons } from './DeckButtons.tsx';
import { numberedDeck } from './use-deck.ts';
import { useSlideKeys } from './use-slide-keys.ts';

export function WalkthroughBar(): ReactElement {
  const { t } = useTranslation();
  const stops = useStops(useOverview().id);
  const [index, setIndex] = useState(0);
  const deck = numberedDeck(index, stops.length, (next) => {
    setIndex(next);
    if (stops[next]) goToStop(stops[next]);
  });
  useSlideKeys({ next: () => deck.next?.(), previous: () => deck.previous?.(), leave: stopPresenting });
  return (
    <section className={styles.bar} aria-label={t('present.walkthrough')}>
      <Scroller className={styles.words}>
        {stops.length > 0 && <p className="faint">{t('present.count', { number: index + 1, total: stops.length })}</p>}
        <div className={styles.caption} role="status">
          <NoteText text={stops[index]?.content.text ?? ''} />
        </div>
      </Scroller>
      <DeckButtons deck={deck} />
    </section>
  );
}
