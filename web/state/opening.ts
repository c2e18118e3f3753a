import { proxy } from 'comlink';
import { ask, restartWorker } from '../worker/client.ts';
import type { OpenedFile, Progress, Source } from '../worker/library.ts';
import { lensOf, showRun, useLibrary } from './library.ts';
import { usePreferences } from './preferences.ts';
import { FIRST_QUERIES, useTableQueries } from './tables.ts';
import { useWorks } from './work.ts';

let opening: AbortController | undefined;
let queue: Promise<unknown> = Promise.resolve();

export const textSource = (name: string, text: string): Source => ({ name, blob: new Blob([text]) });

/** Adds files to those that are open, and shows the new run, or the list if there are several. */
export function openSources(sources: Source[]): Promise<OpenedFile[]> {
  const opened = queue.then(() => openNow(sources));
  queue = opened.catch(() => undefined);
  return opened;
}

async function openNow(sources: Source[]): Promise<OpenedFile[]> {
  if (sources.length === 0) return [];
  opening = new AbortController();
  const { signal } = opening;
  const showProgress = (progress: Progress | undefined): void => {
    if (!signal.aborted) useLibrary.setState({ progress });
  };
  showProgress({ file: 0, files: sources.length, name: '', phase: 'reading' });
  try {
    const { network } = usePreferences.getState();
    const files = await ask(async (api) =>
      signal.aborted ? [] : api.openFiles(sources, network, proxy(showProgress)),
    );
    if (!signal.aborted) await admit(sources, files);
    return files;
  } finally {
    showProgress(undefined);
    opening.abort();
  }
}

async function admit(sources: Source[], files: OpenedFile[]): Promise<void> {
  const runIds = new Set(files.flatMap((file) => file.runIds));
  const refused = files.filter(({ error }) => error);
  if (runIds.size === 0) return useLibrary.setState({ refused });

  const keyOf = (file: OpenedFile): string => file.runIds[0] ?? file.name;
  useLibrary.setState((library) => ({
    sources: [...library.sources, ...sources.filter((_, index) => files[index]?.runIds.length)],
    files: [...new Map([...library.files, ...files].map((file) => [keyOf(file), file])).values()],
  }));
  const [only] = runIds;
  if (only && runIds.size === 1 && refused.length === 0) return showRun(only);
  const query = FIRST_QUERIES.runs;
  useTableQueries.setState({ runs: query });
  const [worst] = (await ask((api) => api.runsPage({ query, start: 0, count: 1 }))).rows;
  if (worst) await showRun(worst.id, { tab: 'runs' });
}

/** Stops reading. What was open before is read again by a new worker. */
export function cancelOpening(): void {
  opening?.abort();
  useLibrary.setState({ progress: undefined });
  const { sources, files } = useLibrary.getState();
  restartWorker(async (api) => {
    await api.openFiles(
      sources,
      usePreferences.getState().network,
      proxy(() => undefined),
    );
    const changed = files.flatMap(({ runIds }) => runIds).filter((id) => id in useWorks.getState().byRun);
    await Promise.allSettled(changed.map((id) => api.look(id, lensOf(id, false))));
  });
}
