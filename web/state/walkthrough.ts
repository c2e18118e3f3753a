import { useMemo } from 'react';
import type { Note, Stop, Work } from '../share/work.ts';
import { showView } from './view.ts';
import { useWork } from './work.ts';

export interface NotedStop extends Stop {
  content: Note;
}

export function stopsOf({ notes, walkthrough }: Work): NotedStop[] {
  const byId = new Map(notes.map((note) => [note.id, note]));
  return walkthrough.flatMap((stop) => {
    const content = byId.get(stop.note);
    return content ? [{ ...stop, content }] : [];
  });
}

/** In order: the sender's stops, if any, and then the user's own. */
export function useStops(runId: string): NotedStop[] {
  const work = useWork(runId);
  return useMemo(() => stopsOf(work), [work]);
}

export const goToStop = (stop: Stop): void => showView(stop.view);
