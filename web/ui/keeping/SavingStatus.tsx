import { Check, Download, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { hasWork } from '../../state/keeping/kept-run.ts';
import { useKeeping } from '../../state/keeping/store.ts';
import { useOwnWork } from '../../state/work.ts';
import { Button } from '../kit/Button.tsx';
import { Notice } from '../kit/Notice.tsx';
import { UndoButtons } from '../notes/NotesList.tsx';
import { useRunId } from '../notes/use-notes.ts';
import { saveFullCopy } from '../share/full-copy.ts';
import styles from './Keeping.module.css';

/** Whether the run on show will be there after a reload. A failure is a warning only once there is work to lose. */
export function SavingStatus(): ReactElement {
  const { t } = useTranslation();
  const runId = useRunId();
  const work = useOwnWork(runId);
  const kept = useKeeping(({ runs }) => runs.find(({ id }) => id === runId));
  const unsaved = useKeeping((keeping) => keeping.unsaved[runId]);
  const unkept = useKeeping((keeping) => kept && keeping.unkept[kept.file]);
  const problem = unsaved ? t(`notes.keeping.unsaved.${unsaved}`) : unkept && t('notes.keeping.unkept');
  const warns = problem && hasWork({ work });
  return (
    <>
      {warns && (
        <div className={styles.warning} role="alert">
          <Notice tone="caution" icon={TriangleAlert}>
            <p>{problem}</p>
            <Button icon={Download} onClick={() => saveFullCopy()}>
              {t('notes.keeping.saveCopy')}
            </Button>
          </Notice>
        </div>
      )}
      <div className={styles.status}>
        <p>
          {problem && !warns && t('notes.keeping.notKept')}
          {kept && !problem && (
            <>
              <Check /> {t('notes.keeping.saved')}
            </>
          )}
        </p>
        <UndoButtons />
      </div>
    </>
  );
}
