import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NOTE_LENGTH } from '../../share/work.ts';
import { type Writing, write } from '../../state/notes.ts';
import { Button } from '../kit/Button.tsx';
import styles from './NotesDock.module.css';

interface NoteEditorProps {
  writing: Writing;
  text: string;
  label: string;
  placeholder: string;
  onDone: () => void;
}

/** Every key is saved as it is typed, so each way out keeps the text. */
export function NoteEditor({ writing, text, label, placeholder, onDone }: NoteEditorProps): ReactElement {
  const { t } = useTranslation();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.setSelectionRange(MAX_NOTE_LENGTH, MAX_NOTE_LENGTH);
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey));
    if (!isDone || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onDone();
  };
  return (
    <div className={styles.editor}>
      <textarea
        ref={field}
        value={text}
        rows={3}
        maxLength={MAX_NOTE_LENGTH}
        aria-label={label}
        placeholder={placeholder}
        onChange={({ target }) => write(writing, target.value)}
        onKeyDown={onKeyDown}
      />
      <span className="faint" role="status">
        {text.length < MAX_NOTE_LENGTH ? t('notes.syntax') : t('notes.full', { count: MAX_NOTE_LENGTH })}
      </span>
      <Button look="primary" onClick={onDone}>
        {t('notes.done')}
      </Button>
    </div>
  );
}
