import { Play } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { startPresenting } from '../../state/presenting.ts';
import { goToStop, moveStop, type NotedStop } from '../../state/walkthrough.ts';
import { useOwnWork } from '../../state/work.ts';
import { Button } from '../kit/Button.tsx';
import { Section } from '../kit/Section.tsx';
import { NoteRow } from './NoteRow.tsx';
import styles from './NotesList.module.css';
import { useFirstFew } from './use-first-few.tsx';
import { useDescriptions, useRunId } from './use-notes.ts';

const DRAGGED_STOP = 'application/x-throughline-stop';
const MOVES = new Map([
  ['ArrowUp', -1],
  ['ArrowDown', 1],
]);

/** The stops in order. The user's own are moved by dragging, or with Alt and an arrow key. */
export function Walkthrough({ stops }: { stops: NotedStop[] }): ReactElement {
  const { t } = useTranslation();
  const runId = useRunId();
  const movable = new Set(useOwnWork(runId).walkthrough.map(({ note }) => note));
  const [shown, more] = useFirstFew(stops);
  const describe = useDescriptions(shown.map(({ content }) => content));
  const [announcement, setAnnouncement] = useState('');
  const move = (note: string, to: number): void => {
    const other = stops[to]?.note;
    if (other === undefined || !movable.has(other)) return;
    moveStop(runId, note, other);
    setAnnouncement(t('notes.walkthrough.moved', { number: to + 1, count: stops.length }));
  };
  const moving = ({ note }: NotedStop, index: number): ComponentProps<'li'> => ({
    draggable: true,
    onDragStart: ({ dataTransfer }) => dataTransfer.setData(DRAGGED_STOP, note),
    onDragOver: (event) => event.preventDefault(),
    onDrop: ({ dataTransfer }) => move(dataTransfer.getData(DRAGGED_STOP), index),
    onKeyDownCapture(event) {
      const by = event.altKey && MOVES.get(event.key);
      if (!by) return;
      event.preventDefault();
      move(note, index + by);
    },
  });
  const play = (
    <Button look="link" icon={Play} onClick={() => startPresenting()}>
      {t('notes.walkthrough.play')}
    </Button>
  );
  return (
    <Section title={t('notes.walkthrough.title')} aside={play}>
      <ol className={styles.rows} aria-label={t('notes.walkthrough.title')}>
        {shown.map((stop, index) => (
          <NoteRow
            key={stop.note}
            note={stop.content}
            described={describe(stop.note)}
            stop={index + 1}
            onOpen={() => goToStop(stop)}
            {...(movable.has(stop.note) && moving(stop, index))}
          />
        ))}
        {more}
      </ol>
      <p className="visually-hidden" role="status">
        {announcement}
      </p>
    </Section>
  );
}
