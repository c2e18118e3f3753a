import { StickyNote } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Target } from '../../share/work.ts';
import { subjectOf } from '../../state/targets.ts';
import styles from './NoteMarker.module.css';
import { useNotesAbout } from './use-notes.ts';

type NoteMarkerProps = { step: number } | { from: number; to: number } | { finding: string };

function targetOf(props: NoteMarkerProps): Target {
  if ('finding' in props) return { kind: 'finding', id: props.finding };
  return 'step' in props ? { kind: 'step', ...props } : { kind: 'link', ...props };
}

/** Says that a step, link or finding has notes. It stands inside a button, whose click shows them. */
export function NoteMarker(props: NoteMarkerProps): ReactElement | null {
  const { t } = useTranslation();
  const count = useNotesAbout(subjectOf(targetOf(props))).length;
  if (count === 0) return null;
  const label = t('notes.count', { count });
  return (
    <span className={styles.marker} role="img" aria-label={label} title={label}>
      <StickyNote />
      {count > 1 && t('ui.count', { count })}
    </span>
  );
}
