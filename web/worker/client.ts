import { type Remote, wrap } from 'comlink';
import type { Api } from './api.ts';

export type Question<Answer> = (api: Remote<Api>) => Promise<Answer>;

interface Connection {
  worker: Worker;
  api: Remote<Api>;
}

let connection: Promise<Connection> | undefined;
const unanswered = new Set<() => void>();

async function connect(): Promise<Connection> {
  const { default: TraceWorker } = await import('./worker.ts?worker&inline');
  const worker = new TraceWorker();
  return { worker, api: wrap<Api>(worker) };
}

export function startWorker(): Promise<Connection> {
  connection ??= connect();
  return connection;
}

/** Questions are answered in the order asked. One that a restart cuts short is asked again. */
export function ask<Answer>(question: Question<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const send = (): void => {
      startWorker()
        .then(({ api }) => question(api))
        .then(resolve, reject)
        .finally(() => unanswered.delete(send));
    };
    unanswered.add(send);
    send();
  });
}

/** Ending the worker is the only way to stop work that never yields. `restore` refills the new one. */
export function restartWorker(restore: Question<unknown>): void {
  void connection?.then(({ worker }) => worker.terminate());
  connection = connect().then(async (fresh) => {
    await restore(fresh.api);
    return fresh;
  });
  for (const send of unanswered) send();
}
