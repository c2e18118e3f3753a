import { type Analysis, createAnalyser } from '../analysis/analyse.ts';
import type { Network } from '../analysis/destinations/types.ts';
import { secretsOf } from '../analysis/secrets/secrets.ts';
import { DEFAULT_SETTINGS, type Settings } from '../analysis/settings.ts';
import { remember } from '../common/remember.ts';
import { MAX_FILE_BYTES } from '../importers/limits.ts';
import type { ReadError, ReadWarning } from '../importers/types.ts';
import type { Lesson } from '../lessons/schema.ts';
import { analyserOfView, sendersWorkOf } from '../share/analyser.ts';
import { isSealed, type Omitted, type ViewDocument } from '../share/document.ts';
import { fingerprintOf, runIdOf } from '../share/fingerprint.ts';
import type { ViewProblem } from '../share/problems.ts';
import { type AnyFile, readAnyFile } from '../share/read.ts';
import type { SharedView, Work } from '../share/work.ts';
import type { Run } from '../trace/model.ts';
import { makeVisibleLine } from '../wording/visible.ts';
import type { Lens, OpenRun } from './open-run.ts';
import { asOf } from './replay.ts';

/** A file to open. Its bytes are read only in the worker. */
export interface Source {
  name: string;
  blob: Blob;
  /** Made by the app itself, as a lab run is, and so no recent work of the user's. */
  isTransient?: boolean;
}

/** What came with the run of a view. */
export interface Carried {
  work: Work;
  /** It says that it is a full copy, whose `work` may be the reader's own. */
  isCopy: boolean;
  /** In a full copy of a received view. */
  senders?: Work;
  view?: SharedView;
  lesson?: Lesson;
  omitted?: Omitted;
  /** Its links and findings came with it. */
  isAnalysed: boolean;
  /** No switch, look-up or policy can change its analysis. */
  isSealed: boolean;
}

export interface OpenedFile {
  name: string;
  runIds: string[];
  warnings: ReadWarning[];
  error?: ReadError | ViewProblem;
  carried?: Carried;
  isTransient?: boolean;
}

export interface Progress {
  /** Counts from 0. */
  file: number;
  files: number;
  name: string;
  phase: 'reading' | 'analysing';
}

interface Entry {
  open: OpenRun;
  analyse: (settings: Settings) => Analysis;
}

const PROGRESS_INTERVAL_MS = 50;
const entries = new Map<string, Entry>();
let listed: OpenRun[] | undefined;

export async function openFiles(
  sources: Source[],
  network: Network,
  onProgress: (progress: Progress) => void,
): Promise<OpenedFile[]> {
  const lens: Lens = { settings: { ...DEFAULT_SETTINGS, network }, secretsShown: false };
  const opened: OpenedFile[] = [];
  let reportedAt = Number.NEGATIVE_INFINITY;
  for (const [file, source] of sources.entries()) {
    const report = (phase: Progress['phase']): void => {
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      onProgress({ file, files: sources.length, name: makeVisibleLine(source.name), phase });
    };
    opened.push(await openFile(source, lens, report).catch((error) => refusal(source, unexpected(error))));
  }
  return opened;
}

const unexpected = (error: unknown): ReadError => ({ code: 'unexpected', detail: String(error) });
const refusal = ({ name }: Source, error: ReadError): OpenedFile => ({ name, runIds: [], warnings: [], error });

async function openFile(source: Source, lens: Lens, report: (phase: Progress['phase']) => void): Promise<OpenedFile> {
  if (source.blob.size > MAX_FILE_BYTES) return refusal(source, { code: 'too-large' });
  report('reading');
  const { fingerprint, runs, document, ...file } = await read(source);
  report('analysing');
  const analysed = runs.map((run) => entryFor(file.name, run, lens, document));
  const digest = await fingerprint;
  const runIds = analysed.map(({ open, analyse }, index) => {
    const id = runIdOf(digest, index);
    store(id, { open: { ...open, id }, analyse });
    return id;
  });
  return { ...file, runIds, carried: document && carriedBy(document), isTransient: source.isTransient };
}

/** The browser works out the fingerprint on another thread, while the runs are analysed. */
async function read({ name, blob }: Source): Promise<Omit<AnyFile, 'content'> & { fingerprint: Promise<string> }> {
  const { content, ...file } = await readAnyFile(name, new Uint8Array(await blob.arrayBuffer()));
  return { ...file, fingerprint: fingerprintOf(content) };
}

function carriedBy({ work, copy = false, sendersWork, view, lesson, omitted, analysis }: ViewDocument): Carried {
  const [isAnalysed, senders] = [analysis !== undefined, copy ? sendersWork : undefined];
  return { work, isCopy: copy, senders, view, lesson, omitted, isAnalysed, isSealed: isSealed(omitted) };
}

/** The run has no id until it joins the library. */
export function entryFor(fileName: string, run: Run, first: Lens, document?: ViewDocument): Entry {
  const analyseOnce = remember(document ? analyserOfView(document) : createAnalyser(run));
  // Settings are remembered by their JSON, in which the order of keys counts.
  const analyse: Entry['analyse'] = ({ trust, network, lookUps }) => analyseOnce({ trust, network, lookUps });
  const { trust, lookUps } = (document && sendersWorkOf(document)) ?? first.settings;
  const lens = { ...first, settings: { ...first.settings, trust, lookUps } };
  const analysis = analyse(lens.settings);
  const open = { id: '', fileName, run, wholeRun: run, document, lens, analysis, secrets: secretsOf(run) };
  return { open, analyse };
}

function entryOf(id: string): Entry {
  const entry = entries.get(id);
  if (!entry) throw new Error(`Run ${id} is not open`);
  return entry;
}

export const openRun = (id: string): OpenRun => entryOf(id).open;

/** The same array for as long as no run or lens changes, so that the Runs table is sorted and filtered once. */
export function allOpenRuns(): OpenRun[] {
  listed ??= Array.from(entries.values(), ({ open }) => open);
  return listed;
}

function store(id: string, entry: Entry | undefined): void {
  listed = undefined;
  if (entry) entries.set(id, entry);
  else entries.delete(id);
}

export function setLens(id: string, lens: Lens): OpenRun {
  const { open: before, analyse } = entryOf(id);
  const open = { ...before, lens, ...asOf(before.wholeRun, analyse(lens.settings), lens.moment) };
  store(id, { open, analyse });
  return open;
}

/** A run with all its steps, wherever a replay stands. */
export function wholeOpenRun(id: string): OpenRun {
  const { open, analyse } = entryOf(id);
  return open.lens.moment ? { ...open, run: open.wholeRun, analysis: analyse(open.lens.settings) } : open;
}

export function setNetwork(network: Network): void {
  for (const { id, lens } of allOpenRuns()) setLens(id, { ...lens, settings: { ...lens.settings, network } });
}

export function closeAll(): void {
  closeRuns([...entries.keys()]);
}

export function closeRuns(ids: string[]): void {
  for (const id of ids) store(id, undefined);
}
