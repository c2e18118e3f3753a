import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCarried } from '../../state/received.ts';
import { joinSentences } from '../../wording/finding-summary.ts';
import { wordOmitted } from '../../wording/omitted.ts';
import styles from './ReceivedBar.module.css';

/** Says that the run on show is someone's shared view, and what they left out of it. */
export function ReceivedBar(): ReactElement | undefined {
  const { t } = useTranslation();
  const carried = useCarried();
  if (!carried?.omitted) return undefined;
  return (
    <div className={styles.bar} role="note" aria-label={t('share.received.title')}>
      <Inbox />
      <p>
        <strong>{t('share.received.title')}</strong>
        {joinSentences([t('share.received.senders'), ...wordOmitted(carried.omitted, t)], t)}
      </p>
    </div>
  );
}
