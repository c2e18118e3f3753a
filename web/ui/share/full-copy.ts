import { useLibrary } from '../../state/library.ts';
import { sharedViewOf } from '../../state/view.ts';
import { ownWorkOf } from '../../state/work.ts';
import { ask } from '../../worker/client.ts';
import { download } from '../kit/download.ts';
import { stemOf } from './file-names.ts';

/** Downloads the run on show with nothing hidden or cut, for the user's own keeping. */
export async function saveFullCopy(): Promise<void> {
  const { overview } = useLibrary.getState();
  if (!overview) return;
  const copy = await ask((api) => api.fullCopy(overview.id, ownWorkOf(overview.id), sharedViewOf()));
  download(`${stemOf(overview.name)}.full.throughline.json`, copy);
}
