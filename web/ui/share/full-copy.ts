import { rememberOwnCopy } from '../../state/keeping/own-copies.ts';
import { useLibrary } from '../../state/library.ts';
import { sharedViewOf } from '../../state/view.ts';
import { ownWorkOf, useWorks } from '../../state/work.ts';
import { ask } from '../../worker/client.ts';
import { download } from '../kit/download.ts';
import { stemOf } from './file-names.ts';

/** Downloads the run on show with nothing hidden or cut, for the user's own keeping. */
export async function saveFullCopy(): Promise<void> {
  const { overview } = useLibrary.getState();
  if (!overview) return;
  const { id, name } = overview;
  const copied = { work: ownWorkOf(id), sendersWork: useWorks.getState().senders[id], view: sharedViewOf() };
  const { file, runId } = await ask((api) => api.fullCopy(id, copied));
  rememberOwnCopy(runId);
  download(`${stemOf(name)}.full.throughline.json`, file);
}
