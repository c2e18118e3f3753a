import { History, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hasWork, type KeptRun } from '../../state/keeping/kept-run.ts';
import { deleteAllRuns, deleteRun, reopen } from '../../state/keeping/recent.ts';
import { useKeeping } from '../../state/keeping/store.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Notice } from '../kit/Notice.tsx';
import styles from './Keeping.module.css';

const LISTED_AT_FIRST = 4;

/** A deletion that waits for the user's word. */
interface Question {
  title: string;
  warning: string;
  verb: string;
  act: () => Promise<void>;
}

export function RecentWork(): ReactElement | null {
  const { t } = useTranslation();
  const { runs, unreadable, failure } = useKeeping();
  const [showsAll, setShowsAll] = useState(false);
  const [question, setQuestion] = useState<Question>();
  if (runs.length + unreadable.length === 0) return null;
  const askToDelete = (id: string, name: string): void =>
    setQuestion({
      title: t('notes.recent.askOne'),
      warning: t('notes.recent.warnOne', { name }),
      verb: t('notes.delete'),
      act: () => deleteRun(id),
    });
  const all: Question = {
    title: t('notes.recent.askAll'),
    warning: t('notes.recent.warnAll'),
    verb: t('notes.recent.deleteAll'),
    act: deleteAllRuns,
  };
  const listed = showsAll ? runs : runs.slice(0, LISTED_AT_FIRST);
  return (
    <section className={styles.recent} aria-label={t('notes.recent.title')}>
      <div className={styles.head}>
        <h2>{t('notes.recent.title')}</h2>
        <span className="faint">{t('notes.recent.where')}</span>
        <Button look="link" onClick={() => setQuestion(all)}>
          {all.verb}
        </Button>
      </div>
      {failure && (
        <Notice tone="caution" icon={TriangleAlert}>
          <p role="alert">
            {failure.to === 'open'
              ? t('notes.recent.missing', { name: failure.fileName })
              : t('notes.recent.notDeleted')}
          </p>
        </Notice>
      )}
      <ul className={styles.runs}>
        {listed.map((run) => (
          <li key={run.id}>
            <RunButton run={run} />
            <IconButton
              icon={Trash2}
              label={t('notes.recent.delete', { name: run.name })}
              onClick={() => (hasWork(run) ? askToDelete(run.id, run.name) : deleteRun(run.id))}
            />
          </li>
        ))}
        {unreadable.map((id) => (
          <li key={id}>
            <p className={styles.run}>
              <TriangleAlert />
              {t('notes.recent.unreadable')}
            </p>
            <IconButton icon={Trash2} label={t('notes.delete')} onClick={() => askToDelete(id, id)} />
          </li>
        ))}
      </ul>
      {runs.length > listed.length && (
        <Button look="link" className={styles.more} onClick={() => setShowsAll(true)}>
          {t('notes.more', { count: runs.length - listed.length })}
        </Button>
      )}
      {question && <DeleteDialog question={question} onClose={() => setQuestion(undefined)} />}
    </section>
  );
}

function RunButton({ run: { id, name, fileName, at, view, work } }: { run: KeptRun }): ReactElement {
  const { t } = useTranslation();
  const counts = [
    work.notes.length > 0 && t('notes.count', { count: work.notes.length }),
    work.verdicts.length > 0 && t('notes.recent.verdicts', { count: work.verdicts.length }),
  ].filter(Boolean);
  return (
    <button type="button" className={styles.run} onClick={() => reopen({ run: id, view })}>
      <History />
      <span className="one-line">
        <b>{name}</b> {!name.startsWith(fileName) && <span className="faint">{fileName}</span>}
      </span>
      {counts.length > 0 && <span className={styles.counts}>{counts.join(' · ')}</span>}
      <span className={styles.when}>{t('notes.recent.when', { at: new Date(at) })}</span>
    </button>
  );
}

function DeleteDialog({ question, onClose }: { question: Question; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const footer = (
    <>
      <Button data-autofocus onClick={onClose}>
        {t('ui.cancel')}
      </Button>
      <Button look="primary" onClick={() => question.act().then(onClose)}>
        {question.verb}
      </Button>
    </>
  );
  return (
    <Dialog title={question.title} onClose={onClose} footer={footer}>
      <p>{question.warning}</p>
      <p className="faint">{t('notes.recent.untouched')}</p>
    </Dialog>
  );
}
