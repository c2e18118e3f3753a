import { combineWork, NO_WORK } from '../../share/work.ts';
import type { Carried } from '../../worker/library.ts';
import { rebase } from '../rebase.ts';
import { adoptWork, ownWorkOf, receiveWork, setWork, useWorks } from '../work.ts';

// Any file can say that it is a full copy. The browser knows its user's own by their ids, which come from their content.
const keyOf = (runId: string): string => `throughline.own-copy.${runId}`;

function isOwnCopy(runId: string): boolean {
  try {
    return localStorage.getItem(keyOf(runId)) !== null;
  } catch {
    return false;
  }
}

export function rememberOwnCopy(runId: string): void {
  try {
    localStorage.setItem(keyOf(runId), '');
  } catch {
    // Without storage, the user is asked again when the copy is next opened.
  }
}

/** A copy's work is taken in when the user opens it, and not when it comes back from storage, where it has lived on. */
export function takeCarriedWork(runId: string, { work, senders, isCopy }: Carried, isNew: boolean): void {
  if (!(isCopy && isOwnCopy(runId))) {
    receiveWork(runId, senders ? combineWork(senders, work) : work);
    return;
  }
  receiveWork(runId, senders);
  if (isNew) adoptWork(runId, work);
}

/** The user says that a full copy from another browser is theirs. What they wrote beside it in the meantime stays. */
export function claimCopy(runId: string, { work, senders }: Carried): void {
  rememberOwnCopy(runId);
  setWork(runId, rebase(NO_WORK, ownWorkOf(runId), work));
  receiveWork(runId, senders);
}

/** Whether a run came in a full copy whose work stands as a sender's. */
export const useIsUnclaimed = (runId: string, carried: Carried | undefined): boolean =>
  useWorks(({ senders }) => carried?.isCopy === true && senders[runId] !== carried.senders);
