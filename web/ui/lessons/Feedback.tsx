import { CircleCheck, Lightbulb } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Question } from '../../lessons/schema.ts';
import { useProgress } from '../../state/lesson.ts';
import { NoteText } from '../notes/NoteText.tsx';
import styles from './Guide.module.css';
import { useText } from './use-text.ts';

export function Feedback({ kind }: { kind: Question['kind'] }): ReactElement {
  const { t } = useTranslation();
  const inWords = useText();
  const mark = useProgress((progress) => progress.mark);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (mark) box.current?.scrollIntoView({ block: 'nearest' });
  }, [mark]);
  const verdict = mark?.isRight ? 'right' : 'wrong';
  return (
    <div role="status">
      {!mark && kind === 'click' && <p className="faint">{t('lessons.howToClick')}</p>}
      {mark && (
        <div ref={box} className={styles.feedback} data-mark={verdict}>
          {mark.isRight ? <CircleCheck /> : <Lightbulb />}
          <div>
            <b>{t(`lessons.${verdict}`)}</b>
            <NoteText text={inWords(mark.feedback)} />
          </div>
        </div>
      )}
    </div>
  );
}
