import { createTurns } from '../../common/turns.ts';
import { NO_WORK, type Work } from '../../share/work.ts';
import type { Source } from '../../worker/library.ts';
import { isSame, rebase } from '../rebase.ts';
import { dropWork, ownWorkOf, setWork } from '../work.ts';
import { keepLatest, readRun, readRuns, updateRun, writeFile } from './database.ts';
import { hasWork, KEPT_VERSION, type KeptRun } from './kept-run.ts';
import { problemOf, setProblem, useKeeping } from './store.ts';

/** A run as this tab last showed it. */
export interface Visit extends Pick<KeptRun, 'id' | 'file' | 'name' | 'fileName' | 'view'> {
  source: Source;
}

type News = { saved: string } | { deleted: string[] };

export const MOST_WITHOUT_WORK = 12;

/** Each run's work as this tab last saw it in storage. What differs from that is this tab's to save. */
const bases = new Map<string, Work>();
const waiting = new Map<string, Visit>();
const visited = new Set<string>();
const deletedByUser = new Set<string>();
let otherTabs: BroadcastChannel | undefined;

/** Reads and writes take turns, so that none starts from a base that another is about to move. */
const inTurn = createTurns();

const baseOf = (id: string): Work => bases.get(id) ?? NO_WORK;
const tell = (news: News): void => otherTabs?.postMessage(news);

export const isSaved = (id: string): boolean => isSame(baseOf(id), ownWorkOf(id));
export const isKept = (id: string): boolean => bases.has(id);
export const wasDeleted = (id: string): boolean => deletedByUser.has(id);

/** Takes in what storage holds, and keeps what was done here since `base`. */
function takeIn({ id, work }: KeptRun, base = baseOf(id)): void {
  bases.set(id, work);
  setWork(id, rebase(base, ownWorkOf(id), work));
}

/** Reads all that is kept. Without storage there is nothing, and the first save says so. */
export function load(): Promise<void> {
  return inTurn(async () => {
    const kept = await readRuns();
    for (const run of kept.runs) takeIn(run);
    useKeeping.setState(kept);
  }).catch(() => undefined);
}

export function listenToOtherTabs(): void {
  otherTabs = new BroadcastChannel('throughline');
  otherTabs.onmessage = ({ data: news }: MessageEvent<News>): void => {
    if ('deleted' in news) void inTurn(async () => forget(news.deleted));
    else void inTurn(() => pull(news.saved)).catch((error) => setProblem('unsaved', news.saved, problemOf(error)));
  };
}

async function pull(id: string): Promise<void> {
  const stored = await readRun(id);
  if (!stored) return;
  takeIn(stored);
  list(stored);
}

function list(run: KeptRun): void {
  useKeeping.setState(({ runs }) => ({ runs: [run, ...runs.filter(({ id }) => id !== run.id)] }));
}

/** Saves at once, or with the next write if one is under way. */
export function save(visit: Visit): Promise<void> {
  waiting.set(visit.id, visit);
  return inTurn(async () => {
    const latest = waiting.get(visit.id);
    if (!latest) return;
    waiting.delete(visit.id);
    setProblem('unsaved', visit.id, await withRoom(() => write(latest)).then(() => undefined, problemOf));
  });
}

/** When storage is full, the runs that were only looked at make way. */
async function withRoom(task: () => Promise<void>): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (problemOf(error) !== 'full') throw error;
    unlist(await keepLatest(1));
    await task();
  }
}

async function write({ source, ...visit }: Visit): Promise<void> {
  const { id } = visit;
  const mine = ownWorkOf(id);
  const written = await updateRun(id, (stored) => {
    if (!stored) visited.delete(id);
    const work = stored ? rebase(baseOf(id), mine, stored.work) : mine;
    return { ...visit, version: KEPT_VERSION, at: Date.now(), work };
  });
  // Asks the browser not to clear the notes away when the disk runs low.
  if (hasWork(written) && !hasWork({ work: baseOf(id) })) void navigator.storage?.persist?.();
  deletedByUser.delete(id);
  takeIn(written, mine);
  list(written);
  tell({ saved: id });
  if (!visited.has(id)) void keepFile(visit.file, source);
  visited.add(id);
}

async function keepFile(key: string, source: Source): Promise<void> {
  const writeAndTidy = async (): Promise<void> => {
    await writeFile(key, source);
    unlist(await keepLatest(MOST_WITHOUT_WORK));
  };
  setProblem('unkept', key, await withRoom(writeAndTidy).then(() => undefined, problemOf));
}

function unlist(ids: string[]): void {
  useKeeping.setState(({ runs, unreadable }) => ({
    runs: runs.filter(({ id }) => !ids.includes(id)),
    unreadable: unreadable.filter((id) => !ids.includes(id)),
  }));
}

function forget(ids: string[]): void {
  for (const id of ids) {
    deletedByUser.add(id);
    bases.delete(id);
    waiting.delete(id);
    dropWork(id);
  }
  unlist(ids);
}

/** Makes a deletion, and has every tab forget the runs that it names. */
export function remove(deletion: () => Promise<string[]>): Promise<void> {
  return inTurn(async () => {
    const deleted = await deletion();
    forget(deleted);
    tell({ deleted });
  });
}
