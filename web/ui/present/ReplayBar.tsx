import { Pause, Play } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Beat, firstBeatOf, STAGES } from '../../state/beats.ts';
import { scriptOf, showBeat } from '../../state/replay.ts';
import { useOverview } from '../../state/use-answer.ts';
import { IconButton } from '../kit/Button.tsx';
import styles from './Bar.module.css';
import { DeckButtons } from './DeckButtons.tsx';
import { useCaption } from './use-caption.ts';
import { useReplayDeck } from './use-deck.ts';

const BEAT_MS = 1800;

export function ReplayBar({ beat }: { beat: Beat }): ReactElement {
  const { t } = useTranslation();
  const script = scriptOf(useOverview());
  const deck = useReplayDeck();
  const caption = useCaption(beat);
  const [isPlaying, setPlaying] = useState(false);
  const advance = useEffectEvent(() => (deck.next ? deck.next() : setPlaying(false)));
  useEffect(() => {
    const timer = isPlaying ? setInterval(advance, BEAT_MS) : undefined;
    return () => clearInterval(timer);
  }, [isPlaying]);
  return (
    <section className={styles.bar} aria-label={t('present.replay')}>
      <input
        className={styles.position}
        type="range"
        aria-label={t('present.position')}
        aria-valuetext={t('present.count', { number: beat.step + 1, total: script.length })}
        max={script.length - 1}
        value={beat.step}
        onChange={({ target }) => showBeat(firstBeatOf(target.valueAsNumber, script))}
      />
      <div className={styles.words}>
        <ol className={styles.stages}>
          {STAGES.map((stage) => (
            <li key={stage} aria-current={script.isCall(beat.step) && stage === beat.stage ? 'step' : undefined}>
              {t(`present.stage.${stage}`)}
            </li>
          ))}
        </ol>
        <p className={styles.caption} role="status">
          {caption}
        </p>
      </div>
      <DeckButtons deck={deck}>
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={t(isPlaying ? 'present.pause' : 'present.play')}
          onClick={() => setPlaying(!isPlaying)}
        />
      </DeckButtons>
    </section>
  );
}
