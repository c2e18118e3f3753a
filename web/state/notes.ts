import { create } from 'zustand';
import { type Note, overlaid, type Target, type Verdict } from '../share/work.ts';
import { useLibrary } from './library.ts';
import { newNoteId } from './rebase.ts';
import { isAbout, selectionFor } from './targets.ts';
import { select, selectInPlace, useView } from './view.ts';
import { changeWork, ownWorkOf } from './work.ts';

/** What is being typed. The text itself goes straight into the run's work, so there is no draft to lose. */
export type Writing =
  { kind: 'note'; runId: string; note: Omit<Note, 'text'> } | { kind: 'reason'; runId: string; finding: string };

export const useWriting = create<{ writing: Writing | undefined }>(() => ({ writing: undefined }));

const targetOf = (writing: Writing): Target =>
  writing.kind === 'note' ? writing.note.target : { kind: 'finding', id: writing.finding };

export function showTarget(target: Target): void {
  const selection = selectionFor(target);
  if (selection) select(selection);
  else selectInPlace(undefined);
}

function startWriting(writing: Writing): void {
  finishWriting();
  const target = targetOf(writing);
  if (!isAbout(target, useView.getState().selection)) showTarget(target);
  useWriting.setState({ writing });
}

export function finishWriting(): void {
  const { writing } = useWriting.getState();
  if (!writing) return;
  useWriting.setState({ writing: undefined });
  if (writing.kind !== 'note') return;
  const { runId, note } = writing;
  if (!ownWorkOf(runId).notes.some(({ id, text }) => id === note.id && text.trim()))
    deleteNote(runId, note.id, writing);
}

export const editNote = (runId: string, note: Omit<Note, 'text'>): void => startWriting({ kind: 'note', runId, note });
export const addNote = (runId: string, target: Target): void =>
  editNote(runId, { id: newNoteId(), target, at: Date.now() });

export function write(writing: Writing, text: string): void {
  changeWork(
    writing.runId,
    ({ notes, verdicts }) => {
      if (writing.kind === 'reason') {
        return { verdicts: verdicts.map((one) => (one.finding === writing.finding ? { ...one, reason: text } : one)) };
      }
      return { notes: overlaid(notes, [{ ...writing.note, text }], ({ id }) => id).filter((note) => note.text) };
    },
    writing,
  );
}

export function deleteNote(runId: string, noteId: string, gesture?: object): void {
  changeWork(
    runId,
    ({ notes, walkthrough }) => ({
      notes: notes.filter(({ id }) => id !== noteId),
      walkthrough: walkthrough.filter(({ note }) => note !== noteId),
    }),
    gesture,
  );
}

/** Takes effect at once, and then asks why. A reason already given stays. */
export function judge(runId: string, finding: string, status: Verdict['status']): void {
  const writing: Writing = { kind: 'reason', runId, finding };
  startWriting(writing);
  const reason = ownWorkOf(runId).verdicts.find((one) => one.finding === finding)?.reason ?? '';
  const verdict = { finding, status, reason, at: Date.now() };
  changeWork(runId, ({ verdicts }) => ({ verdicts: overlaid(verdicts, [verdict], (one) => one.finding) }), writing);
}

export const editReason = (runId: string, finding: string): void => startWriting({ kind: 'reason', runId, finding });

export function withdrawVerdict(runId: string, finding: string): void {
  changeWork(runId, ({ verdicts }) => ({ verdicts: verdicts.filter((one) => one.finding !== finding) }));
}

function finishIfLeft(): void {
  const { selection } = useView.getState();
  const { writing } = useWriting.getState();
  const isShown = writing?.runId === useLibrary.getState().overview?.id;
  if (writing && !(isShown && isAbout(targetOf(writing), selection))) finishWriting();
}

useView.subscribe(finishIfLeft);
useLibrary.subscribe(finishIfLeft);
