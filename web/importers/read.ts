import { groupBy } from '../common/groups.ts';
import type { Run } from '../trace/model.ts';
import { isInspectArchive, isInspectSample } from './formats/inspect.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { Reading, Refusal } from './reading.ts';
import { findRuns, keysOf } from './search.ts';
import { isGzip, isZip, isZstandard, Unpacker } from './text/archive.ts';
import { decode, refuseBinary } from './text/decode.ts';
import { documentsOf } from './text/documents.ts';
import { cellOutputs } from './text/notebook.ts';
import type { ReadError, TraceFile } from './types.ts';

/** Archives in archives are opened this far, which also stops one that contains itself. */
const MAX_ARCHIVE_DEPTH = 3;
const MAX_NAME_LENGTH = 120;
const MAX_QUOTED = 40;
const FILE_LIMITS = new Set<ReadError['code']>(['too-large', 'too-many-steps']);

/** Reads a file of any supported format, recognised by its content. Never throws. */
export function readTraceFile(name: string, bytes: Uint8Array): TraceFile {
  return traceFile(name, bytes.length, (reading) => fromBytes(bytes, { reading, unpacker: new Unpacker(), depth: 0 }));
}

/** The same for text that was pasted or generated. */
export function readTraceText(name: string, text: string): TraceFile {
  return traceFile(name, text.length, (reading) => fromText(text, reading));
}

function traceFile(name: string, size: number, read: (reading: Reading) => Run[]): TraceFile {
  const reading = new Reading();
  try {
    if (size > MAX_FILE_BYTES) throw new Refusal({ code: 'too-large' });
    return { name, runs: named(read(reading), name), warnings: reading.warnings };
  } catch (error) {
    return { name, runs: [], warnings: [], error: reasonOf(error) };
  }
}

function reasonOf(error: unknown): ReadError {
  return error instanceof Refusal ? error.reason : { code: 'unexpected', detail: String(error) };
}

interface Unpacking {
  reading: Reading;
  unpacker: Unpacker;
  depth: number;
}

function fromBytes(bytes: Uint8Array, unpacking: Unpacking): Run[] {
  const { reading, unpacker, depth } = unpacking;
  if (!isGzip(bytes) && !isZstandard(bytes) && !isZip(bytes)) return fromText(decode(bytes), reading);
  if (depth === MAX_ARCHIVE_DEPTH) throw new Refusal({ code: 'bad-archive' });
  const inner = { ...unpacking, depth: depth + 1 };
  const runs = isZip(bytes) ? fromZip(unpacker.unzip(bytes), inner) : fromBytes(unpacker.decompress(bytes), inner);
  if (unpacker.cutOff) reading.warnCutOff();
  return runs;
}

function fromZip(entries: Map<string, Uint8Array>, unpacking: Unpacking): Run[] {
  const { reading, unpacker } = unpacking;
  const isLog = isInspectArchive([...entries.keys()]);
  const wanted = [...entries].filter(([name]) => !isLog || isInspectSample(name));
  const failures: { name: string; error: ReadError }[] = [];
  const runs = wanted.flatMap(([name, bytes]) => {
    const found = tryPiece(
      reading,
      () => fromBytes(bytes, unpacking),
      (error) => failures.push({ name, error }),
    );
    return wanted.length > 1 ? named(found, isLog ? name.replace(/^samples\/|\.json$/g, '') : name) : found;
  });
  if (runs.length === 0)
    throw new Refusal(unpacker.cutOff ? { code: 'bad-archive' } : (failures[0]?.error ?? { code: 'empty-archive' }));
  for (const failure of failures) reading.warn({ code: 'entry', ...failure });
  return runs;
}

function fromText(text: string, reading: Reading): Run[] {
  refuseBinary(text);
  const start = text.trimStart().slice(0, MAX_QUOTED);
  if (!start) throw new Refusal({ code: 'empty' });
  const { values, fault } = documentsOf(text, reading);
  const cells = cellOutputs(values[0]);
  if (cells) return fromNotebook(cells, reading);
  const runs = findRuns(values, reading);
  if (runs?.length) return runs;
  if (fault || runs) throw new Refusal(fault ?? { code: 'no-steps' });
  if (values.length > 0) throw new Refusal({ code: 'unknown-shape', keys: keysOf(values) });
  throw new Refusal({ code: 'not-a-trace', start: start.replace(/\s+/g, ' ').trim() });
}

function fromNotebook(cells: Map<number, string>, reading: Reading): Run[] {
  const runs = [...cells].flatMap(([cell, text]) => {
    const found = tryPiece(
      reading,
      () => fromText(text, reading),
      () => reading.skip('other-cells', `[${cell}]`),
    );
    return found.map((run) => ({ ...run, name: run.name || `[${cell}]` }));
  });
  if (runs.length === 0) throw new Refusal({ code: 'empty-notebook' });
  return runs.length === 1 ? runs.map((run) => ({ ...run, name: '' })) : runs;
}

/** One entry or cell that cannot be read does not stop the rest, unless it broke a limit of the whole file. */
function tryPiece(reading: Reading, read: () => Run[], onFailure: (error: ReadError) => void): Run[] {
  const mark = reading.mark();
  try {
    return read();
  } catch (thrown) {
    const error = reasonOf(thrown);
    if (FILE_LIMITS.has(error.code)) throw thrown;
    reading.forgetSince(mark);
    onFailure(error);
    return [];
  }
}

/** Gives every run a name that no other has. */
function named(runs: Run[], fileName: string): Run[] {
  for (const [name, namesakes] of groupBy(runs, (run) => run.name.slice(0, MAX_NAME_LENGTH) || fileName)) {
    for (const [index, run] of namesakes.entries()) run.name = namesakes.length > 1 ? `${name} #${index + 1}` : name;
  }
  return runs;
}
