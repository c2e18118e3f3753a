import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { claimCopy, useIsUnclaimed } from '../../state/keeping/own-copies.ts';
import { useCarried } from '../../state/received.ts';
import { joinSentences } from '../../wording/finding-summary.ts';
import { wordOmitted } from '../../wording/omitted.ts';
import { Button } from '../kit/Button.tsx';
import { useRunId } from '../notes/use-notes.ts';
import styles from './ReceivedBar.module.css';

/** Says that the run on show is someone's shared view, and what they left out of it. */
export function ReceivedBar(): ReactElement | undefined {
  const { t } = useTranslation();
  const carried = useCarried();
  const runId = useRunId();
  const isUnclaimed = useIsUnclaimed(runId, carried);
  if (!carried || !(carried.omitted || carried.isAnalysed || isUnclaimed)) return undefined;
  const sentences = [
    ...(isUnclaimed ? [t('share.received.copy')] : []),
    ...(carried.isAnalysed ? [t('share.received.senders')] : []),
    ...(carried.omitted ? wordOmitted(carried.omitted, t) : []),
  ];
  return (
    <div className={styles.bar} role="note" aria-label={t('share.received.title')}>
      <Inbox />
      <p>
        <strong>{t('share.received.title')}</strong>
        {joinSentences(sentences, t)}
      </p>
      {isUnclaimed && <Button onClick={() => claimCopy(runId, carried)}>{t('share.received.claim')}</Button>}
    </div>
  );
}
