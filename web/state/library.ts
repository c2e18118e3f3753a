import { create } from 'zustand';
import { ask } from '../worker/client.ts';
import type { OpenedFile, Progress, Source } from '../worker/library.ts';
import type { Lens } from '../worker/open-run.ts';
import type { Overview } from '../worker/queries/overview.ts';
import { usePreferences } from './preferences.ts';
import { FIRST_QUERIES, useTableQueries } from './tables.ts';
import { FRESH_VIEW, useView, type View } from './view.ts';
import { useWorks, workOf } from './work.ts';

/** The files that are open, and the run on show. */
export interface Library {
  /** Kept so that a new worker can be given what the old one held. */
  sources: Source[];
  files: OpenedFile[];
  /** Replaced whenever the analysis changes, which tells every panel to ask again. */
  overview: Overview | undefined;
  progress: Progress | undefined;
  /** The files of the last drop that could not be read, until the user has seen why. */
  refused: OpenedFile[];
}

const EMPTY: Library = { sources: [], files: [], overview: undefined, progress: undefined, refused: [] };

export const useLibrary = create<Library>(() => EMPTY);

export const countRuns = ({ files }: Library): number => files.reduce((runs, file) => runs + file.runIds.length, 0);

export function lensOf(runId: string, secretsShown = useView.getState().secretsShown): Lens {
  const { trust, lookUps, policy } = workOf(runId);
  return { settings: { trust, lookUps, network: usePreferences.getState().network }, policy, secretsShown };
}

/** Shows a run on its worst finding, unless `view` says otherwise. */
export async function showRun(runId: string, view: Partial<View> = {}): Promise<void> {
  maskShownRun();
  const overview = await ask((api) => api.look(runId, lensOf(runId, false)));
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

export function closeAll(): void {
  useLibrary.setState(EMPTY);
  useView.setState(FRESH_VIEW);
  useTableQueries.setState(FIRST_QUERIES);
  void ask((api) => api.closeAll());
}

async function lookAgain(): Promise<void> {
  const runId = useLibrary.getState().overview?.id;
  if (runId === undefined) return;
  const lens = lensOf(runId);
  const overview = await ask((api) => api.look(runId, lens));
  if (useLibrary.getState().overview?.id === runId) useLibrary.setState({ overview });
}

useWorks.subscribe(lookAgain);
useView.subscribe((view, before) => view.secretsShown !== before.secretsShown && lookAgain());
usePreferences.subscribe(({ network }, before) => {
  if (network === before.network) return;
  void ask((api) => api.setNetwork(network));
  void lookAgain();
});
