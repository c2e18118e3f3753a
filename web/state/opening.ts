import { proxy, type Remote } from 'comlink';
import { createTurns } from '../common/turns.ts';
import { overlaid } from '../share/work.ts';
import type { Api } from '../worker/api.ts';
import { ask, restartWorker } from '../worker/client.ts';
import type { OpenedFile, Progress, Source } from '../worker/library.ts';
import { takeCarriedWork } from './keeping/own-copies.ts';
import { closeAll, fileOf, keyOf, lensOf, type OpenFile, type Place, showRun, useLibrary } from './library.ts';
import { usePreferences } from './preferences.ts';
import { FIRST_QUERIES, useTableQueries } from './tables.ts';
import { beginLesson } from './teaching.ts';
import { useView, type View } from './view.ts';
import { useWorks } from './work.ts';

let opening: AbortController | undefined;
const inTurn = createTurns();

export const textSource = (name: string, text: string): Source => ({ name, blob: new Blob([text]) });

/** What to show once the files are open. */
interface Arrival {
  run?: string;
  view?: Partial<View>;
}

/** Adds files to those that are open, and shows the new run, or the list if there are several. */
export const openSources = (sources: Source[], view?: Partial<View>): Promise<OpenedFile[]> =>
  openInTurn(sources, { view });

/** Opens a file that was kept, at the place where it was left. */
export const reopenSource = (source: Source, { run, view }: Place): Promise<OpenedFile[]> =>
  openInTurn([source], { run, view: { selection: undefined, ...view } });

const openInTurn = (sources: Source[], arrival: Arrival): Promise<OpenedFile[]> =>
  inTurn(() => openNow(sources, arrival));

async function openNow(sources: Source[], arrival: Arrival): Promise<OpenedFile[]> {
  if (sources.length === 0) return [];
  const left = useLibrary.getState();
  if (!left.overview && left.files.length > 0) closeAll();
  opening = new AbortController();
  const { signal } = opening;
  const showProgress = (progress: Progress | undefined): void => {
    if (!signal.aborted) useLibrary.setState({ progress });
  };
  showProgress({ file: 0, files: sources.length, name: '', phase: 'reading' });
  try {
    const files = await ask(async (api) => (signal.aborted ? [] : handOver(api, sources, showProgress)));
    if (!signal.aborted) await admit(withSources(files, sources), arrival);
    return files;
  } finally {
    showProgress(undefined);
    opening.abort();
  }
}

/** Passing a file to the worker takes a fifth of a millisecond, so a thousand at once would stall the page. */
const FILES_AT_ONCE = 100;

async function handOver(
  api: Remote<Api>,
  sources: Source[],
  show?: (progress: Progress) => void,
): Promise<OpenedFile[]> {
  const { network } = usePreferences.getState();
  const files: OpenedFile[] = [];
  for (let start = 0; start < sources.length; start += FILES_AT_ONCE) {
    const onProgress = (progress: Progress): void =>
      show?.({ ...progress, file: start + progress.file, files: sources.length });
    files.push(...(await api.openFiles(sources.slice(start, start + FILES_AT_ONCE), network, proxy(onProgress))));
  }
  return files;
}

const withSources = (files: OpenedFile[], sources: Source[]): OpenFile[] =>
  sources.flatMap((source, index) => (files[index] ? [{ ...files[index], source }] : []));

async function admit(files: OpenFile[], { run, view }: Arrival): Promise<void> {
  const runIds = new Set(files.flatMap((file) => file.runIds));
  const refused = files.filter(({ error }) => error);
  if (runIds.size === 0) return useLibrary.setState({ refused });

  for (const file of files) if (file.carried) takeCarriedWork(keyOf(file), file.carried, run === undefined);
  useLibrary.setState((library) => ({ files: overlaid(library.files, files, keyOf) }));
  if (runIds.size > 1) await ask((api) => applyWork(api, files));
  const only = run ?? (runIds.size === 1 && refused.length === 0 ? [...runIds][0] : undefined);
  const file = only && fileOf(only);
  if (file) return showOnlyRun(only, file, view);
  const query = FIRST_QUERIES.runs;
  useTableQueries.setState({ runs: query });
  const [worst] = (await ask((api) => api.runsPage({ query, start: 0, count: 1 }))).rows;
  if (worst) await showRun(worst.id, { tab: 'runs' });
}

async function showOnlyRun(runId: string, { carried }: OpenFile, view: Arrival['view']): Promise<void> {
  // After a reload, a shared page offers its view again when the user's own place in it has already come back.
  if (carried && !view && useLibrary.getState().overview?.id === runId) return ask(lookAtShown);
  const setsItsOwnScene = carried?.view ?? carried?.lesson;
  await showRun(runId, { ...(setsItsOwnScene && { selection: undefined, ...carried?.view }), ...view });
  if (carried?.lesson) beginLesson(carried.lesson, runId);
}

async function lookAtShown(api: Remote<Api>): Promise<void> {
  const runId = useLibrary.getState().overview?.id;
  if (runId !== undefined) await api.look(runId, lensOf(runId, useView.getState()));
}

/** The worker opens every run under the default settings. */
async function applyWork(api: Remote<Api>, files: OpenedFile[]): Promise<void> {
  const { byRun, senders } = useWorks.getState();
  const changed = files.flatMap(({ runIds }) => runIds).filter((id) => id in byRun || id in senders);
  await Promise.allSettled(changed.map((id) => api.look(id, lensOf(id))));
}

/** Stops reading. What was open before is read again by a new worker. */
export function cancelOpening(): void {
  opening?.abort();
  useLibrary.setState({ progress: undefined });
  const files = useLibrary.getState().files.filter(({ runIds }) => runIds.length > 0);
  restartWorker(async (api) => {
    await handOver(
      api,
      files.map(({ source }) => source),
    );
    await applyWork(api, files);
    await lookAtShown(api).catch(() => undefined);
  });
}
