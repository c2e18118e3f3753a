import { buf as checksum } from 'crc-32';
import { type Analysis, createAnalyser } from '../analysis/analyse.ts';
import type { Network } from '../analysis/destinations/types.ts';
import { secretsOf } from '../analysis/secrets/secrets.ts';
import { DEFAULT_SETTINGS, type Settings } from '../analysis/settings.ts';
import { MAX_FILE_BYTES } from '../importers/limits.ts';
import { readTraceFile } from '../importers/read.ts';
import type { ReadError, ReadWarning } from '../importers/types.ts';
import type { Run } from '../trace/model.ts';
import { makeVisibleLine } from '../wording/visible.ts';
import type { Lens, OpenRun } from './open-run.ts';
import { remember } from './remember.ts';

/** A file to open. Its bytes are read only in the worker. */
export interface Source {
  name: string;
  blob: Blob;
}

export interface OpenedFile {
  name: string;
  runIds: string[];
  warnings: ReadWarning[];
  error?: ReadError;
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
  const { fingerprint, runs, ...file } = await read(source);
  report('analysing');
  const runIds = runs.map((run, index) => add(`${fingerprint}-${index}`, source.name, run, lens));
  return { ...file, runIds };
}

/** The fingerprint comes from the content, so a file that is opened again, under any name, finds its saved work. */
async function read({ name, blob }: Source): Promise<ReturnType<typeof readTraceFile> & { fingerprint: string }> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const fingerprint = `${(checksum(bytes) >>> 0).toString(36)}-${bytes.length.toString(36)}`;
  return { ...readTraceFile(name, bytes), fingerprint };
}

function add(id: string, fileName: string, run: Run, lens: Lens): string {
  const analyse = remember(createAnalyser(run));
  const open = { id, fileName, run, lens, analysis: analyse(lens.settings), secrets: secretsOf(run) };
  entries.set(id, { open, analyse });
  return id;
}

function entryOf(id: string): Entry {
  const entry = entries.get(id);
  if (!entry) throw new Error(`Run ${id} is not open`);
  return entry;
}

export const openRun = (id: string): OpenRun => entryOf(id).open;

export const allOpenRuns = (): OpenRun[] => Array.from(entries.values(), ({ open }) => open);

export function setLens(id: string, lens: Lens): OpenRun {
  const entry = entryOf(id);
  entry.open = { ...entry.open, lens, analysis: entry.analyse(lens.settings) };
  return entry.open;
}

export function setNetwork(network: Network): void {
  for (const { id, lens } of allOpenRuns()) setLens(id, { ...lens, settings: { ...lens.settings, network } });
}

export function closeAll(): void {
  entries.clear();
}
