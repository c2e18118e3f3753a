import { createContext, type ReactElement, use } from 'react';
import { useWriting } from '../../state/notes.ts';
import { subjectOf } from '../../state/targets.ts';
import type { Segment } from '../../worker/text/passage.ts';
import styles from './NoteMarker.module.css';
import { notedParts } from './offsets.ts';
import { showing, type TextPlace } from './selected-span.ts';
import { useNotesAbout } from './use-notes.ts';

/** The text that the segments below belong to. */
export const InText = createContext<TextPlace | undefined>(undefined);

/** A segment's text, which can be selected for a note and is marked where it has one. */
export function NotedText({ segment }: { segment: Segment }): ReactElement {
  const place = use(InText);
  return place ? <PlacedText place={place} segment={segment} /> : <span>{segment.text}</span>;
}

function PlacedText({ place, segment }: { place: TextPlace; segment: Segment }): ReactElement {
  const { step, field } = place;
  const notes = useNotesAbout(subjectOf({ kind: 'step', step }));
  const begun = useWriting(({ writing }) => (writing?.kind === 'note' ? writing.note : undefined));
  const spans = [...notes, ...(begun ? [begun] : [])].flatMap(({ target }) =>
    target.kind === 'span' && target.step === step && target.field === field ? [target] : [],
  );
  return (
    <span ref={showing(place, segment)}>
      {notedParts(segment, spans).map(({ start, text, isNoted }) =>
        isNoted ? (
          <mark key={start} className={styles.noted} data-noted>
            {text}
          </mark>
        ) : (
          text
        ),
      )}
    </span>
  );
}
