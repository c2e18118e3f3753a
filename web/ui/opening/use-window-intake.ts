import { t } from 'i18next';
import { useEffect, useState } from 'react';
import { openSources, textSource } from '../../state/opening.ts';
import { isTyping } from '../actions/keys.ts';
import { openFilesOf } from './sources.ts';

const carriesFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

function onPaste(event: ClipboardEvent): void {
  if (isTyping(event)) return;
  const text = event.clipboardData?.getData('text/plain');
  if (event.clipboardData?.files.length) void openFilesOf(event);
  else if (text) void openSources([textSource(t('ui.opening.pasted'), text)]);
}

/** Takes files dropped anywhere in the window, and pasted text. Returns whether files are being dragged over it. */
export function useWindowIntake(): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    const onDragOver = (event: DragEvent): void => {
      if (isTyping(event) && !carriesFiles(event)) return;
      // Left to itself, the browser would leave for a dropped file, or for a URL dragged out of a trace.
      event.preventDefault();
      setDragging(carriesFiles(event));
    };
    const onDrop = (event: DragEvent): void => {
      onDragOver(event);
      setDragging(false);
      if (carriesFiles(event)) void openFilesOf(event);
    };
    addEventListener('dragover', onDragOver, options);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setDragging(false), options);
    addEventListener('drop', onDrop, options);
    addEventListener('paste', onPaste, options);
    return () => listeners.abort();
  }, []);
  return isDragging;
}
