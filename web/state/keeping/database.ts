import { type DBSchema, deleteDB, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';
import type { Source } from '../../worker/library.ts';
import { hasWork, KEPT_FILE, KEPT_RUN, KEPT_VERSION, type KeptRun, latestFirst } from './kept-run.ts';

/** Two stores, so that a note never waits for a large file to be written. What they hold is parsed before use. */
interface Stores extends DBSchema {
  runs: { key: string; value: unknown };
  files: { key: string; value: unknown };
}

type BothStores = IDBPTransaction<Stores, ['runs', 'files'], 'readwrite'>;

/** Runs that are damaged or from a newer version are named in `unreadable`, and stay until the user deletes them. */
export interface KeptRuns {
  runs: KeptRun[];
  unreadable: string[];
}

const NAME = 'throughline';

let connection: Promise<IDBPDatabase<Stores>> | undefined;

function disconnect(): void {
  connection?.then((open) => open.close()).catch(() => undefined);
  connection = undefined;
}

async function database(): Promise<IDBPDatabase<Stores>> {
  connection ??= openDB<Stores>(NAME, 1, {
    upgrade(fresh) {
      fresh.createObjectStore('runs');
      fresh.createObjectStore('files');
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  connection.catch(disconnect);
  return connection;
}

function sortOut(keys: string[], values: unknown[]): KeptRuns {
  const parsed = values.map((value) => v.safeParse(KEPT_RUN, value));
  return {
    runs: parsed.flatMap((result) => (result.success ? [result.output] : [])).sort(latestFirst),
    unreadable: keys.filter((_, index) => !parsed[index]?.success),
  };
}

export async function readRuns(): Promise<KeptRuns> {
  const { store } = (await database()).transaction('runs');
  return sortOut(...(await Promise.all([store.getAllKeys(), store.getAll()])));
}

const parseRun = (stored: unknown): KeptRun | undefined => v.parse(v.optional(KEPT_RUN), stored);

export const readRun = async (id: string): Promise<KeptRun | undefined> =>
  parseRun(await (await database()).get('runs', id));

/** Reads and writes in one transaction, which no other tab can come between. */
export async function updateRun(id: string, update: (stored: KeptRun | undefined) => KeptRun): Promise<KeptRun> {
  const { store, done } = (await database()).transaction('runs', 'readwrite', { durability: 'strict' });
  const write = async (): Promise<KeptRun> => {
    const next = v.parse(KEPT_RUN, update(parseRun(await store.get(id))));
    await store.put(next, id);
    return next;
  };
  const [written] = await Promise.all([write(), done]);
  return written;
}

/** The browser copies the bytes in the background; the page never reads them. */
export async function writeFile(key: string, { name, blob }: Source): Promise<void> {
  const open = await database();
  if (!(await open.getKey('files', key))) await open.put('files', { version: KEPT_VERSION, name, blob }, key);
}

export async function readFile(key: string): Promise<Source | undefined> {
  return v.parse(v.optional(KEPT_FILE), await (await database()).get('files', key));
}

/** Deletes the chosen runs and the files that no run is left in. Returns the ids of those runs. */
export async function deleteRuns(choose: (kept: KeptRuns) => string[]): Promise<string[]> {
  const transaction = (await database()).transaction(['runs', 'files'] as ['runs', 'files'], 'readwrite');
  const [deleted] = await Promise.all([deleteWithin(transaction, choose), transaction.done]);
  return deleted;
}

async function deleteWithin(transaction: BothStores, choose: (kept: KeptRuns) => string[]): Promise<string[]> {
  const [runs, files] = [transaction.objectStore('runs'), transaction.objectStore('files')];
  const chosen = choose(sortOut(await runs.getAllKeys(), await runs.getAll()));
  await Promise.all(chosen.map((id) => runs.delete(id)));
  const needed = new Set((await runs.getAll()).map((run) => Object(run).file));
  const orphans = (await files.getAllKeys()).filter((key) => !needed.has(key));
  await Promise.all(orphans.map((key) => files.delete(key)));
  return chosen;
}

/** Deletes the database itself, since a browser may leave a deleted record's bytes on disk. Returns the runs' ids. */
export async function deleteEverything(): Promise<string[]> {
  const ids = await (await database()).getAllKeys('runs');
  await deleteDB(NAME);
  return ids;
}

/** Of the runs that were only looked at, keeps the latest `count`. A run that holds work is never dropped. */
export const keepLatest = (count: number): Promise<string[]> =>
  deleteRuns(({ runs }) =>
    runs
      .filter((run) => !hasWork(run))
      .slice(count)
      .map(({ id }) => id),
  );
