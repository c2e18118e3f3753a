import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAnswer } from '../../state/use-answer.ts';
import styles from './Inspector.module.css';

export function RawRecord({ step }: { step: number }): ReactElement {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const record = useAnswer(async (api, runId) => (isOpen ? api.rawRecord(runId, step) : undefined), isOpen);
  return (
    <details className={styles.details} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('ui.inspector.rawRecord')}</summary>
      {record && <pre className={styles.text}>{record.text}</pre>}
      {record?.isClipped && <p>{t('ui.inspector.rawClipped')}</p>}
    </details>
  );
}
