import { Redo2, StickyNote, Undo2 } from 'lucide-react';
import { useLibrary } from '../../state/library.ts';
import { addNote, finishWriting } from '../../state/notes.ts';
import { targetFor } from '../../state/targets.ts';
import { useView, type View } from '../../state/view.ts';
import { redo, undo } from '../../state/work.ts';
import type { Action } from '../actions/action.ts';
import { selectedSpan } from './selected-span.ts';

function onShownRun(act: (runId: string) => void): Pick<Action, 'isAvailable' | 'run'> {
  return {
    isAvailable: ({ tab }: View) => tab !== 'runs',
    run() {
      const runId = useLibrary.getState().overview?.id;
      finishWriting();
      if (runId !== undefined) act(runId);
    },
  };
}

const noteOnSelection = (runId: string): void =>
  addNote(runId, selectedSpan() ?? targetFor(useView.getState().selection));

export const NOTE_ACTIONS = {
  addNote: { label: 'notes.add', keys: ['n'], icon: StickyNote, ...onShownRun(noteOnSelection) },
  undo: { label: 'notes.undo', keys: ['Mod+z'], icon: Undo2, ...onShownRun(undo) },
  redo: { label: 'notes.redo', keys: ['Mod+Z', 'Mod+y'], icon: Redo2, ...onShownRun(redo) },
} satisfies Record<string, Action>;
