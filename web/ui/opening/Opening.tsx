import { FileDown } from 'lucide-react';
import { type ChangeEvent, type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLibrary } from '../../state/library.ts';
import { keepOffline } from '../../state/offline.ts';
import { cancelOpening } from '../../state/opening.ts';
import { openServedFiles } from '../../state/served-files.ts';
import type { Progress } from '../../worker/library.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { FileProblems } from './FileProblems.tsx';
import styles from './Opening.module.css';
import { FILE_INPUT_ID, openFilesOf } from './sources.ts';
import { useSentView } from './use-sent-view.ts';
import { useWindowIntake } from './use-window-intake.ts';

async function onChosen(event: ChangeEvent<HTMLInputElement>): Promise<void> {
  const opened = openFilesOf(event);
  // Emptied, so that choosing the same file again is a change.
  event.target.value = '';
  await opened;
}

/** Every way into the app, with the progress and the refusals that follow. It is there on every screen. */
export function Opening(): ReactElement {
  const { t } = useTranslation();
  const isDragging = useWindowIntake();
  const progress = useLibrary((library) => library.progress);
  const refused = useLibrary((library) => library.refused);
  useEffect(() => void openServedFiles(), []);
  useSentView();
  useEffect(() => void keepOffline(), []);
  return (
    <>
      <input id={FILE_INPUT_ID} type="file" multiple hidden onChange={onChosen} />
      {isDragging && (
        <div className={styles.drop}>
          <FileDown />
          {t('ui.opening.dropHere')}
        </div>
      )}
      {progress && <ProgressCard progress={progress} />}
      {refused.length > 0 && (
        <Dialog
          title={t('ui.opening.refused', { count: refused.length })}
          onClose={() => useLibrary.setState({ refused: [] })}
        >
          <FileProblems files={refused} />
        </Dialog>
      )}
    </>
  );
}

function ProgressCard({ progress: { file, files, name, phase } }: { progress: Progress }): ReactElement {
  const { t } = useTranslation();
  const done = file + (phase === 'reading' ? 0.1 : 0.4);
  return (
    <div className={styles.scrim}>
      <div className={styles.progress} role="status">
        <p className="one-line">{t(`ui.opening.${phase}`, { name })}</p>
        <progress value={done} max={files} aria-label={t('ui.opening.progress')} />
        <span className="faint">{files > 1 && t('ui.opening.fileOf', { file: file + 1, files })}</span>
        <Button onClick={cancelOpening}>{t('ui.cancel')}</Button>
      </div>
    </div>
  );
}
