import { StickyNote } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { type Note, overlaid } from '../../share/work.ts';
import { addNote, editNote, finishWriting, judge, useWriting } from '../../state/notes.ts';
import { subjectOf, targetFor } from '../../state/targets.ts';
import { useView } from '../../state/view.ts';
import type { Described } from '../../worker/queries/targets.ts';
import { Badge } from '../kit/Badge.tsx';
import { Button } from '../kit/Button.tsx';
import { NoteEditor } from './NoteEditor.tsx';
import { NoteMenu } from './NoteMenu.tsx';
import styles from './NotesDock.module.css';
import { NoteText } from './NoteText.tsx';
import { TargetName } from './TargetName.tsx';
import { useFirstFew } from './use-first-few.tsx';
import { useDescriptions, useIsOwn, useNotesAbout, useRunId, useVerdicts } from './use-notes.ts';
import { VERDICT_LOOKS, VerdictCard } from './VerdictCard.tsx';

const STATUSES = ['confirmed', 'dismissed'] as const;

/** What is written on the selection. It stays at the foot of the inspector, so the text is in sight while typing. */
export function NotesDock(): ReactElement {
  const { t } = useTranslation();
  const runId = useRunId();
  const selection = useView((view) => view.selection);
  const finding = selection?.kind === 'finding' ? selection.id : undefined;
  const { own, senders } = useVerdicts(finding);
  const written = useNotesAbout(subjectOf(selection));
  const [first, more] = useFirstFew(written);
  const writing = useWriting((state) => state.writing);
  const edited =
    writing?.kind === 'note' ? [written.find(({ id }) => id === writing.note.id) ?? { ...writing.note, text: '' }] : [];
  const notes = overlaid(first, edited, ({ id }) => id);
  const describe = useDescriptions(notes);
  const addButton = useRef<HTMLButtonElement>(null);
  const onDone = (): void => {
    finishWriting();
    addButton.current?.focus();
  };
  return (
    <section className={styles.dock} aria-label={t('notes.here')}>
      {(notes.length > 0 || own || senders) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <ul className={styles.cards} tabIndex={0}>
          {senders && <VerdictCard verdict={senders} whose="senders" onDone={onDone} />}
          {own && <VerdictCard verdict={own} whose="own" onDone={onDone} />}
          {notes.map((note) => (
            <NoteCard key={note.id} note={note} described={describe(note.id)} onDone={onDone} />
          ))}
          {more}
        </ul>
      )}
      <div className={styles.buttons}>
        <Button ref={addButton} look="quiet" icon={StickyNote} onClick={() => addNote(runId, targetFor(selection))}>
          {t(selection ? 'notes.add' : 'notes.addToRun')}
          <kbd>n</kbd>
        </Button>
        {finding &&
          !own &&
          STATUSES.map((status) => (
            <Button
              key={status}
              look="quiet"
              icon={VERDICT_LOOKS[status].icon}
              onClick={() => judge(runId, finding, status)}
            >
              {t(`notes.verdict.${VERDICT_LOOKS[status].verb}`)}
            </Button>
          ))}
      </div>
    </section>
  );
}

interface NoteCardProps {
  note: Note;
  described: Described | null | undefined;
  onDone: () => void;
}

function NoteCard({ note, described, onDone }: NoteCardProps): ReactElement {
  const { t } = useTranslation();
  const runId = useRunId();
  const isOwn = useIsOwn(note);
  const writing = useWriting((state) => state.writing);
  const isWriting = writing?.kind === 'note' && writing.note.id === note.id;
  return (
    <li className={styles.card} data-note onDoubleClick={() => isOwn && !isWriting && editNote(runId, note)}>
      <div className={styles.head} title={t('notes.recent.when', { at: new Date(note.at) })}>
        <TargetName target={note.target} described={described} />
        {!isOwn && !isWriting && <Badge label={t('notes.sender.badge')} />}
        {!isWriting && <NoteMenu note={note} />}
      </div>
      {isWriting ? (
        <NoteEditor
          writing={writing}
          text={note.text}
          label={t('notes.field')}
          placeholder={t('notes.placeholder')}
          onDone={onDone}
        />
      ) : (
        <NoteText text={note.text} />
      )}
    </li>
  );
}
