import { StickyNote } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button.tsx';
import { NOTE_ACTIONS } from './actions.ts';
import styles from './NotesDock.module.css';
import { selectedSpan } from './selected-span.ts';

function endOfSelectedText(): { left: number; top: number } | undefined {
  const box = selectedSpan() && getSelection()?.getRangeAt(0).getBoundingClientRect();
  return box && { left: box.right, top: box.bottom };
}

/** Offers a note beside selected trace text, once the pointer has let go of it. */
export function SpanOffer(): ReactElement | null {
  const { t } = useTranslation();
  const [position, setPosition] = useState<{ left: number; top: number }>();
  useEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    const hideIfCleared = (): void => {
      if (getSelection()?.isCollapsed) setPosition(undefined);
    };
    addEventListener('pointerup', () => setPosition(endOfSelectedText()), options);
    addEventListener('keyup', () => setPosition(endOfSelectedText()), options);
    addEventListener('scroll', () => setPosition(undefined), options);
    addEventListener('selectionchange', hideIfCleared, options);
    return () => listeners.abort();
  }, []);
  if (!position) return null;
  return (
    <Button
      className={styles.offer}
      style={position}
      icon={StickyNote}
      onMouseDown={(event) => event.preventDefault()}
      onClick={NOTE_ACTIONS.addNote.run}
    >
      {t('notes.addToText')}
      <kbd>n</kbd>
    </Button>
  );
}
