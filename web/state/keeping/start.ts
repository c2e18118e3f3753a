import { fileOf, keyOf, useLibrary } from '../library.ts';
import { isSame } from '../rebase.ts';
import { openServedFiles } from '../served-files.ts';
import { sharedViewOf, useView } from '../view.ts';
import { ownWorkOf, useWorks } from '../work.ts';
import { recordedPlace, recordPlace, returnToPlace } from './history.ts';
import { isKept, isSaved, listenToOtherTabs, load, save, type Visit, wasDeleted } from './saving.ts';

let last: Visit | undefined;

/** A run of the lab or of a lesson, and one that the user has deleted, is kept only once something is written on it. */
function isWorthKeeping({ id, source }: Visit): boolean {
  const { notes, verdicts } = ownWorkOf(id);
  return isKept(id) || notes.length + verdicts.length > 0 || !(source.isTransient || wasDeleted(id));
}

function currentVisit(): Visit | undefined {
  const { overview } = useLibrary.getState();
  const file = overview && fileOf(overview.id);
  if (!overview || !file) return undefined;
  // A run always opens with its secrets masked, so its first names are the ones to keep.
  const { name, fileName } = last?.id === overview.id ? last : overview;
  return { id: overview.id, name, fileName, file: keyOf(file), source: file.source, view: sharedViewOf() };
}

function saveShownRun(): void {
  const visit = currentVisit();
  const isNews = visit && (visit.id !== last?.id || !isSame(visit.view, last.view) || !isSaved(visit.id));
  last = visit;
  if (isNews && isWorthKeeping(visit)) void save(visit);
}

/** Runs `task` once, after all the changes that one event makes. */
function batched(task: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      task();
    });
  };
}

function warnOfUnsavedWork(event: BeforeUnloadEvent): void {
  const isAtRisk = (id: string): boolean => {
    const { notes, verdicts } = ownWorkOf(id);
    return notes.length + verdicts.length > 0 && !isSaved(id);
  };
  if (Object.keys(useWorks.getState().byRun).some(isAtRisk)) event.preventDefault();
}

/** From here on work is saved as it happens and moves are recorded. After a reload, the run on show comes back. */
export function startKeeping(): void {
  listenToOtherTabs();
  const loaded = load();
  if (recordedPlace()) void returnToPlace(Promise.all([loaded, openServedFiles()]));
  const onChange = batched(() => {
    saveShownRun();
    recordPlace();
  });
  for (const store of [useLibrary, useView, useWorks]) store.subscribe(onChange);
  addEventListener('popstate', () => void returnToPlace());
  addEventListener('beforeunload', warnOfUnsavedWork);
}
