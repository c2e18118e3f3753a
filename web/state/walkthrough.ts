import { useMemo } from 'react';
import { type Note, overlaid, type Stop, type Work } from '../share/work.ts';
import { isAbout, selectionFor } from './targets.ts';
import { sharedViewOf, showView } from './view.ts';
import { changeWork, useWork } from './work.ts';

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

/** Adds a stop at the end, or changes the view of the note's stop. */
export function setStop(runId: string, stop: Stop): void {
  changeWork(runId, ({ walkthrough }) => ({ walkthrough: overlaid(walkthrough, [stop], ({ note }) => note) }));
}

/** The stop keeps the present view, with the note's own subject selected. */
export function addStop(runId: string, { id, target }: Note): void {
  const view = sharedViewOf();
  const chainOnly = view.chainOnly && isAbout(target, view.selection);
  setStop(runId, { note: id, view: { ...view, chainOnly, selection: selectionFor(target) } });
}

export function removeStop(runId: string, noteId: string): void {
  changeWork(runId, ({ walkthrough }) => ({ walkthrough: walkthrough.filter(({ note }) => note !== noteId) }));
}

/** Puts one of the user's own stops where another of them stands. */
export function moveStop(runId: string, noteId: string, toNoteId: string): void {
  changeWork(runId, ({ walkthrough }) => {
    const stop = walkthrough.find(({ note }) => note === noteId);
    const to = walkthrough.findIndex(({ note }) => note === toNoteId);
    if (!stop || to === -1) return {};
    return { walkthrough: walkthrough.filter((other) => other !== stop).toSpliced(to, 0, stop) };
  });
}
