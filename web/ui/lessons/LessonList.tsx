import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LESSONS } from '../../lessons/catalogue.ts';
import { useTeaching } from '../../state/teaching.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { openBuiltIn } from './built-in.ts';
import styles from './LessonList.module.css';
import { lessonHash } from './links.ts';
import { useText } from './use-text.ts';

export default function LessonList(): ReactElement {
  const { t } = useTranslation();
  const inWords = useText();
  return (
    <Dialog title={t('lessons.title')} onClose={() => useTeaching.setState({ listsLessons: false })} wide>
      <ol className={styles.list}>
        {LESSONS.map((builtIn, index) => {
          const { title, summary, minutes } = builtIn.lesson;
          return (
            <li key={builtIn.name}>
              <a
                href={lessonHash(builtIn.name)}
                onClick={(event) => {
                  if (event.metaKey || event.ctrlKey) return;
                  event.preventDefault();
                  void openBuiltIn(builtIn);
                }}
              >
                <span className={styles.number}>{index + 1}</span>
                <strong>{inWords(title)}</strong>
                <span className="faint">{minutes !== undefined && t('lessons.minutes', { minutes })}</span>
                <span className={styles.summary}>{summary && inWords(summary)}</span>
              </a>
            </li>
          );
        })}
      </ol>
      <p className="faint">{t('lessons.simulated')}</p>
    </Dialog>
  );
}
