import * as v from 'valibot';
import { SHARED_VIEW } from '../../share/work.ts';
import { fileOf, leaveRun, type Place, useLibrary } from '../library.ts';
import { isSame } from '../rebase.ts';
import { sharedViewOf, showView, TABS, useView } from '../view.ts';
import { reopen } from './recent.ts';

// A place lives in `history.state`, which survives a reload and is no part of the address.
const PLACE = v.object({ run: v.string(), view: v.object({ ...SHARED_VIEW.entries, tab: v.picklist(TABS) }) });

/** Safari refuses more than 100 history changes in 10 seconds, and a held key makes more. */
const LIMIT = { writes: 80, withinMs: 10_000, retryMs: 300 };

let writtenAt: number[] = [];
let retry: ReturnType<typeof setTimeout> | undefined;
let journeys = 0;

export const recordedPlace = (): Place | undefined =>
  v.parse(v.fallback(v.optional(PLACE), undefined), history.state?.place);

function currentPlace(): Place | undefined {
  const run = useLibrary.getState().overview?.id;
  if (run === undefined || fileOf(run)?.source.isTransient) return undefined;
  return { run, view: { ...sharedViewOf(), tab: useView.getState().tab } };
}

const landmarksOf = (place: Place | undefined): unknown => [place?.run, place?.view.tab, place?.view.selection];

/** Another run, tab or selection is a new entry. Any other change amends the entry. */
export function recordPlace(): void {
  clearTimeout(retry);
  const [recorded, place] = [recordedPlace(), currentPlace()];
  if (journeys > 0 || isSame(recorded, place)) return;
  writtenAt = writtenAt.filter((at) => at > performance.now() - LIMIT.withinMs);
  if (writtenAt.length >= LIMIT.writes) {
    retry = setTimeout(recordPlace, LIMIT.retryMs);
    return;
  }
  writtenAt.push(performance.now());
  const write = isSame(landmarksOf(recorded), landmarksOf(place)) ? 'replaceState' : 'pushState';
  history[write]({ place }, '');
}

/** Goes to the place of the current entry, once `ready`. Nothing on the way there is recorded. */
export async function returnToPlace(ready?: Promise<unknown>): Promise<void> {
  const place = recordedPlace();
  journeys++;
  try {
    await ready;
    if (!place) leaveRun();
    else if (place.run === useLibrary.getState().overview?.id) showView(place.view);
    else await reopen(place);
  } finally {
    journeys--;
  }
  if (journeys > 0) return;
  // The user may have moved on while a file was read.
  if (!isSame(recordedPlace(), place) && recordedPlace()) return returnToPlace();
  history.replaceState({ place: currentPlace() }, '');
}
