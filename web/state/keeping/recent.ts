import { closeAll, isOpen, type Place, showRun } from '../library.ts';
import { reopenSource } from '../opening.ts';
import { deleteEverything, deleteRuns, readFile } from './database.ts';
import { remove } from './saving.ts';
import { useKeeping } from './store.ts';

/** Shows a run, from storage if its file is not open. */
export async function reopen(place: Place): Promise<void> {
  useKeeping.setState({ failure: undefined });
  if (isOpen(place.run)) return showRun(place.run, { selection: undefined, ...place.view });
  const kept = useKeeping.getState().runs.find(({ id }) => id === place.run);
  if (!kept) return;
  const source = await readFile(kept.file).catch(() => undefined);
  if (source) await reopenSource(source, place);
  else useKeeping.setState({ failure: { to: 'open', fileName: kept.fileName } });
}

async function deleteBy(deletion: () => Promise<string[]>): Promise<void> {
  closeAll();
  const failure = await remove(deletion).then(
    () => undefined,
    () => ({ to: 'delete' }) as const,
  );
  useKeeping.setState({ failure });
}

export const deleteRun = (id: string): Promise<void> => deleteBy(() => deleteRuns(() => [id]));
export const deleteAllRuns = (): Promise<void> => deleteBy(deleteEverything);
