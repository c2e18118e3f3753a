import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { showTarget } from '../../state/notes.ts';
import { useStops } from '../../state/walkthrough.ts';
import { useChanges, useWork } from '../../state/work.ts';
import { capOf } from '../actions/keys.ts';
import { IconButton } from '../kit/Button.tsx';
import { Section } from '../kit/Section.tsx';
import { NOTE_ACTIONS } from './actions.ts';
import { NoteRow } from './NoteRow.tsx';
import styles from './NotesList.module.css';
import { useFirstFew } from './use-first-few.tsx';
import { useDescriptions, useRunId } from './use-notes.ts';
import { Walkthrough } from './Walkthrough.tsx';

/** Every note on the run, once: as a stop of the walkthrough, or among the rest. */
export function NotesList(): ReactElement {
  const { t } = useTranslation();
  const runId = useRunId();
  const { notes } = useWork(runId);
  const stops = useStops(runId);
  const inWalkthrough = new Set(stops.map(({ note }) => note));
  const [loose, more] = useFirstFew(notes.filter(({ id }) => !inWalkthrough.has(id)));
  const describe = useDescriptions(loose);
  return (
    <div className={styles.list}>
      {stops.length > 0 && <Walkthrough stops={stops} />}
      {(loose.length > 0 || notes.length === 0) && (
        <Section title={t('notes.title')}>
          {notes.length === 0 ? (
            <p className={styles.none}>{t('notes.none')}</p>
          ) : (
            <ul className={styles.rows} aria-label={t('notes.title')}>
              {loose.map((note) => (
                <NoteRow
                  key={note.id}
                  note={note}
                  described={describe(note.id)}
                  onOpen={() => showTarget(note.target)}
                />
              ))}
              {more}
            </ul>
          )}
        </Section>
      )}
    </div>
  );
}

/** Shown from the first change on. */
export function UndoButtons(): ReactElement | null {
  const { t } = useTranslation();
  const { done, undone } = useChanges(useRunId());
  if (done.length + undone.length === 0) return null;
  const buttons = [
    [NOTE_ACTIONS.undo, done],
    [NOTE_ACTIONS.redo, undone],
  ] as const;
  return (
    <div className={styles.undo}>
      {buttons.map(([{ label, icon, keys, run }, changes]) => (
        <IconButton
          key={label}
          icon={icon}
          label={t(label)}
          title={`${t(label)} (${keys.map(capOf)[0]})`}
          disabled={changes.length === 0}
          onClick={run}
        />
      ))}
    </div>
  );
}
