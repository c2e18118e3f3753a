import { fileOf, keyOf, useLibrary } from '../library.ts';
import { isSame } from '../rebase.ts';
import { openServedFiles } from '../served-files.ts';
import { sharedViewOf, useView } from '../view.ts';
import { ownWorkOf, useWorks, type Works } from '../work.ts';
import { recordedPlace, recordPlace, returnToPlace } from './history.ts';
import { isKept, isSaved, listenToOtherTabs, load, save, type Visit, wasDeleted } from './saving.ts';

const visits = new Map<string, Visit>();
let shownId: string | undefined;

function hasWriting(runId: string): boolean {
  const { notes, verdicts } = ownWorkOf(runId);
  return notes.length + verdicts.length > 0;
}

/** A run of the lab or of a lesson, and one that the user has deleted, is kept only once something is written on it. */
const isWorthKeeping = ({ id, source }: Visit): boolean =>
  isKept(id) || hasWriting(id) || !(source.isTransient || wasDeleted(id));

function currentVisit(): Visit | undefined {
  const { overview } = useLibrary.getState();
  const file = overview && fileOf(overview.id);
  if (!overview || !file) return undefined;
  // A run always opens with its secrets masked, so its first names are the ones to keep.
  const { name, fileName } = visits.get(overview.id) ?? overview;
  return { id: overview.id, name, fileName, file: keyOf(file), source: file.source, view: sharedViewOf() };
}

function keep(visit: Visit | undefined): void {
  if (visit && isWorthKeeping(visit)) void save(visit);
}

function saveView(): void {
  const visit = currentVisit();
  const isNews = visit && (visit.id !== shownId || !isSame(visit.view, visits.get(visit.id)?.view));
  shownId = visit?.id;
  if (!isNews) return;
  visits.set(visit.id, visit);
  keep(visit);
}

function saveWork(now: Works, before: Works): void {
  for (const [id, work] of Object.entries(now.byRun)) {
    if (work !== before.byRun[id] && !isSaved(id)) keep(visits.get(id));
  }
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
  if ([...visits.keys()].some((id) => hasWriting(id) && !isSaved(id))) event.preventDefault();
}

/** From here on work is saved as it happens and moves are recorded. After a reload, the run on show comes back. */
export function startKeeping(): void {
  listenToOtherTabs();
  const loaded = load();
  if (recordedPlace()) void returnToPlace(Promise.all([loaded, openServedFiles()]));
  const onChange = batched(() => {
    saveView();
    recordPlace();
  });
  useLibrary.subscribe(onChange);
  useView.subscribe(onChange);
  useWorks.subscribe(saveWork);
  addEventListener('popstate', () => void returnToPlace());
  addEventListener('beforeunload', warnOfUnsavedWork);
}
