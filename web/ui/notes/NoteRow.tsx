import { ListPlus } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Note } from '../../share/work.ts';
import { isAbout } from '../../state/targets.ts';
import { useView } from '../../state/view.ts';
import { addStop } from '../../state/walkthrough.ts';
import type { Described } from '../../worker/queries/targets.ts';
import { Badge } from '../kit/Badge.tsx';
import { IconButton } from '../kit/Button.tsx';
import { NoteMenu } from './NoteMenu.tsx';
import styles from './NotesList.module.css';
import { NoteExcerpt } from './NoteText.tsx';
import { TargetName } from './TargetName.tsx';
import { useIsOwn, useRunId } from './use-notes.ts';

interface NoteRowProps extends ComponentProps<'li'> {
  note: Note;
  described: Described | null | undefined;
  /** Its place in the walkthrough, from 1. */
  stop?: number;
  onOpen: () => void;
}

export function NoteRow({ note, described, stop, onOpen, ...item }: NoteRowProps): ReactElement | null {
  const { t } = useTranslation();
  const runId = useRunId();
  const isOwn = useIsOwn(note);
  const isCurrent = useView(({ selection }) => isAbout(note.target, selection));
  const isReplaying = useView(({ upTo }) => upTo !== undefined);
  // Its subject has not been reached yet.
  if (isReplaying && !described) return null;
  return (
    <li className={styles.row} {...item}>
      <button type="button" className={styles.open} aria-current={isCurrent || undefined} onClick={onOpen}>
        <span className={stop ? styles.number : styles.dot}>{stop}</span>
        <span className={styles.about}>
          <TargetName target={note.target} described={described} />
          {!isOwn && <Badge label={t('notes.sender.badge')} />}
        </span>
        <NoteExcerpt text={note.text} />
      </button>
      <div className={styles.tools}>
        {!stop && (
          <IconButton icon={ListPlus} label={t('notes.walkthrough.add')} onClick={() => addStop(runId, note)} />
        )}
        <NoteMenu note={note} />
      </div>
    </li>
  );
}
