import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { asObject, isObject } from '../importers/json.ts';
import { readTraceFile } from '../importers/read.ts';
import { Reading, Refusal } from '../importers/reading.ts';
import { findRuns } from '../importers/search.ts';
import { decode } from '../importers/text/decode.ts';
import { documentsOf } from '../importers/text/documents.ts';
import type { ReadError, TraceFile } from '../importers/types.ts';
import type { Json, JsonObject, Run } from '../trace/model.ts';
import { checkBounds } from './bounds.ts';
import { embeddedIn, LINK_MARK } from './carriers.ts';
import { SEALED_FORMAT, VIEW, VIEW_KEY, VIEW_VERSION, type ViewDocument } from './document.ts';
import { unpack } from './packing.ts';
import { invalidAt, type ViewProblem, ViewRefusal } from './problems.ts';

/** A trace, or a view with its one run. */
export interface AnyFile extends Omit<TraceFile, 'error'> {
  error?: ReadError | ViewProblem;
  document?: ViewDocument;
  /** What tells it from other files. A view has the same, whether it came as a link, a file or a page. */
  content: Uint8Array;
}

interface Carrier {
  starts: RegExp;
  contentOf(bytes: Uint8Array): Uint8Array | Promise<Uint8Array>;
}

const HEAD_BYTES = 2048;
const MAX_PATH_LENGTH = 120;

const CARRIERS: Carrier[] = [
  { starts: /^\s*\{\s*"\$throughlineView"/, contentOf: (bytes) => bytes },
  {
    starts: /^\s*<?(?:(?:https?|file):[^\s#]*)?#view=/,
    contentOf(bytes) {
      const link = decode(bytes);
      return unpack(link.slice(link.indexOf(LINK_MARK) + LINK_MARK.length));
    },
  },
  {
    starts: /^\s*<!doctype html>\s*<html lang="en" data-throughline>/,
    contentOf(bytes) {
      const packed = embeddedIn(decode(bytes));
      if (packed === undefined) throw new ViewRefusal({ code: 'view-absent' });
      return unpack(packed);
    },
  },
];

/** Reads a view in any of its forms, or else a trace. Whatever is wrong with the file comes back as its `error`. */
export async function readAnyFile(name: string, bytes: Uint8Array): Promise<AnyFile> {
  const head = legacyHookDecode(bytes.subarray(0, HEAD_BYTES));
  const carrier = CARRIERS.find(({ starts }) => starts.test(head));
  try {
    if (!carrier) return { ...readTrace(name, bytes), content: bytes };
    const content = await carrier.contentOf(bytes);
    const document = parseView(decode(content), name);
    return { name: document.fileName ?? name, runs: [document.run], warnings: [], document, content };
  } catch (thrown) {
    if (!(thrown instanceof ViewRefusal || thrown instanceof Refusal)) throw thrown;
    const error = thrown instanceof Refusal ? thrown.reason : thrown.problem;
    return { name, runs: [], warnings: [], error, content: bytes };
  }
}

/** Read as a trace, a view's excerpts would give wrong findings. */
function readTrace(name: string, bytes: Uint8Array): TraceFile {
  const file = readTraceFile(name, bytes);
  if (file.runs.some(({ format }) => format === SEALED_FORMAT)) throw new ViewRefusal({ code: 'view-wrapped' });
  return file;
}

function objectIn(text: string): JsonObject {
  const reading = new Reading();
  const { values, fault } = documentsOf(text, reading);
  if (fault) throw fault.code === 'cut-off' ? new ViewRefusal({ code: 'view-cut' }) : new Refusal(fault);
  if (values.length !== 1 || !isObject(values[0])) throw new ViewRefusal({ code: 'view-damaged' });
  return asObject(values[0]);
}

/** Throws a `ViewRefusal`, or a `Refusal` for a fault in the JSON itself. */
function parseView(text: string, fileName: string): ViewDocument {
  const json = objectIn(text);
  const version = json[VIEW_KEY];
  if (typeof version === 'number' && version > VIEW_VERSION) throw new ViewRefusal({ code: 'view-newer' });
  if (version !== VIEW_VERSION) throw invalidAt(VIEW_KEY);
  const { issues, output, success } = v.safeParse(VIEW, json, { abortEarly: true });
  if (!success) throw invalidAt((v.getDotPath(issues[0]) ?? '').slice(0, MAX_PATH_LENGTH));
  const { format, raw, ...parts } = output;
  const run = runIn(json.run ?? null);
  for (const [index, step] of format === undefined ? [] : run.steps.entries()) step.raw = raw?.[index] ?? undefined;
  const document = { ...parts, run: { ...run, name: run.name || fileName, format: format ?? run.format } };
  checkBounds(document);
  return document;
}

function runIn(json: Json): Run {
  const [run, another] = findRuns([json], new Reading()) ?? [];
  if (!run || another) throw invalidAt('run');
  return run;
}
