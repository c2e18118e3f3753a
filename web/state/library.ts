import { create } from 'zustand';
import type { SharedView } from '../share/work.ts';
import { ask } from '../worker/client.ts';
import type { OpenedFile, Progress, Source } from '../worker/library.ts';
import type { Lens } from '../worker/open-run.ts';
import type { Overview } from '../worker/queries/overview.ts';
import { usePreferences } from './preferences.ts';
import { isSame } from './rebase.ts';
import { FIRST_QUERIES, useTableQueries } from './tables.ts';
import { FRESH_VIEW, useView, type View } from './view.ts';
import { ownWorkOf, useWorks, workOf } from './work.ts';

/** With its source, so that it can be kept, and given to a new worker. */
export interface OpenFile extends OpenedFile {
  source: Source;
}

/** A run and a view of it. */
export interface Place {
  run: string;
  view: Omit<SharedView, 'tab'> & Pick<View, 'tab'>;
}

/** The files that are open, and the run on show. */
export interface Library {
  files: OpenFile[];
  /** Replaced whenever the analysis changes, which tells every panel to ask again. */
  overview: Overview | undefined;
  progress: Progress | undefined;
  /** The files of the last drop that could not be read, until the user has seen why. */
  refused: OpenedFile[];
}

const EMPTY: Library = { files: [], overview: undefined, progress: undefined, refused: [] };

export const useLibrary = create<Library>(() => EMPTY);

export const countRuns = ({ files }: Library): number => files.reduce((runs, file) => runs + file.runIds.length, 0);

/** The same for the same content, under any name. */
export const keyOf = (file: OpenedFile): string => file.runIds[0] ?? file.name;

export const fileOf = (runId: string, { files } = useLibrary.getState()): OpenFile | undefined =>
  files.find(({ runIds }) => runIds.includes(runId));

export const isOpen = (runId: string): boolean => fileOf(runId) !== undefined;

/** Only the user's own dismissals move the headline on. A sender's are shown beside it. */
export function lensOf(runId: string, { secretsShown, upTo, upToPhase }: View = FRESH_VIEW): Lens {
  const { trust, lookUps, policy } = workOf(runId);
  const dismissals = ownWorkOf(runId).verdicts.filter(({ status }) => status === 'dismissed');
  return {
    settings: { trust, lookUps, network: usePreferences.getState().network },
    policy,
    secretsShown,
    dismissed: dismissals.map(({ finding }) => finding),
    moment: upTo === undefined ? undefined : { step: upTo, phase: upToPhase },
  };
}

/** The lens that the run on show was last asked for under. */
let shownLens: Lens | undefined;

/** Shows a run on its worst finding, unless `view` says otherwise. */
export async function showRun(runId: string, view: Partial<View> = {}): Promise<void> {
  maskShownRun();
  const lens = lensOf(runId, { ...FRESH_VIEW, ...view });
  const overview = await ask((api) => api.look(runId, lens));
  shownLens = lens;
  useLibrary.setState({ overview });
  useView.setState(({ textForm, picked }) => ({
    ...FRESH_VIEW,
    textForm,
    picked,
    reveal: { target: 'selection' },
    selection: overview.opening,
    ...view,
  }));
  useTableQueries.setState(({ runs }) => ({ ...FIRST_QUERIES, runs }));
}

/** Secrets are shown for one run, and only while it is the one on show. */
function maskShownRun(): void {
  if (useView.getState().secretsShown) useView.setState({ secretsShown: false });
}

/** Goes to the start screen with the files still open, so that Forward finds them. */
export function leaveRun(): void {
  maskShownRun();
  useLibrary.setState({ overview: undefined });
  useView.setState(FRESH_VIEW);
}

/** For runs other than the one on show. */
export function closeRuns(runIds: string[]): void {
  useLibrary.setState(({ files }) => ({ files: files.filter((file) => !runIds.includes(keyOf(file))) }));
  void ask((api) => api.closeRuns(runIds));
}

export function closeAll(): void {
  useLibrary.setState(EMPTY);
  useView.setState(FRESH_VIEW);
  useTableQueries.setState(FIRST_QUERIES);
  void ask((api) => api.closeAll());
}

async function lookAgain(): Promise<void> {
  const runId = useLibrary.getState().overview?.id;
  if (runId === undefined) return;
  const lens = lensOf(runId, useView.getState());
  if (isSame(lens, shownLens)) return;
  shownLens = lens;
  const overview = await ask((api) => api.look(runId, lens));
  if (useLibrary.getState().overview?.id === runId) useLibrary.setState({ overview });
}

useWorks.subscribe(lookAgain);
useView.subscribe(lookAgain);
usePreferences.subscribe(({ network }, before) => {
  if (isSame(network, before.network)) return;
  void ask((api) => api.setNetwork(network));
  void lookAgain();
});
