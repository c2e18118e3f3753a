import { CircleCheck, FlaskConical, GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SINGLE_FILE } from '../../share/carriers.ts';
import { IS_SINGLE_FILE, useOfflineReady } from '../../state/offline.ts';
import { listLessons } from '../../state/teaching.ts';
import { enterLab } from '../lessons/links.ts';
import styles from './Learning.module.css';

const WAYS = [
  { name: 'lessons', icon: GraduationCap, open: listLessons },
  { name: 'lab', icon: FlaskConical, open: enterLab },
] as const;

/** The ways into the lessons and the lab, and what a room with no network needs. */
export function Learning(): ReactElement {
  const { t } = useTranslation();
  const isReady = useOfflineReady();
  return (
    <>
      <div className={styles.ways}>
        {WAYS.map(({ name, icon: Icon, open }) => (
          <button key={name} type="button" onClick={open}>
            <Icon />
            <strong>{t(`${name}.title`)}</strong>
            <span className="faint">{t(`lessons.start.${name}`)}</span>
          </button>
        ))}
      </div>
      <p className={styles.offline}>
        {!IS_SINGLE_FILE && (
          <a href={SINGLE_FILE} download>
            {t('lessons.start.download')}
          </a>
        )}
        <span role="status">
          {isReady && <CircleCheck />}
          {isReady && t('lessons.start.ready')}
        </span>
      </p>
    </>
  );
}
