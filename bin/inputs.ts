import { createReadStream, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { TFunction } from 'i18next';
import { isPassedOver } from '../web/importers/folders.ts';
import { MAX_FILE_BYTES } from '../web/importers/limits.ts';
import { wordReadError } from '../web/wording/reading.ts';
import { codeOf } from './environment.ts';

const STANDARD_INPUT = '-';

export interface Input {
  path: string;
  /** Found in a folder, and not named as traces usually are, so it may be something else. */
  incidental: boolean;
  /** Why it cannot be read, if that is already known: a system error's code, or `emptyFolder`. */
  problem?: string;
}

const TRACE_NAME = /\.(?:jsonl?|ndjson|eval|traj|gz|zst|zip)$/i;

/** Each file given, and each file below each folder given, in order. */
export function listInputs(paths: string[]): Input[] {
  return paths.flatMap((path) => {
    if (path === STANDARD_INPUT) return { path, incidental: false };
    const found = inputsAt(path, false, new Set());
    return found.some(({ incidental }) => !incidental) ? found : asTraces(found, path);
  });
}

/** A folder that holds nothing named as a trace must not pass for a clean one. */
const asTraces = (found: Input[], folder: string): Input[] =>
  found.length > 0
    ? found.map((input) => ({ ...input, incidental: false }))
    : [{ path: folder, incidental: false, problem: 'emptyFolder' }];

function inputsAt(path: string, inFolder: boolean, visited: Set<string>): Input[] {
  try {
    const stats = statSync(path);
    // A pipe or device is read only when it is asked for by name.
    if (!stats.isDirectory())
      return inFolder && !stats.isFile() ? [] : [{ path, incidental: inFolder && !TRACE_NAME.test(path) }];
    const real = realpathSync(path);
    if (visited.has(real)) return [];
    visited.add(real);
    const names = readdirSync(path).filter((name) => !isPassedOver(name));
    return names
      .sort(new Intl.Collator('en', { numeric: true }).compare)
      .flatMap((name) => inputsAt(join(path, name), true, visited));
  } catch (error) {
    return [{ path, incidental: false, problem: codeOf(error) }];
  }
}

const tooLarge = (): Error => Object.assign(new Error('too large'), { code: 'EFBIG' });

async function readStream(stream: Readable): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Refuses an oversized file by its size, without reading it. */
export async function readBytes(path: string, stdin: Readable): Promise<Uint8Array> {
  if (path === STANDARD_INPUT) return readStream(stdin);
  const stats = statSync(path);
  if (stats.size > MAX_FILE_BYTES) throw tooLarge();
  return stats.isFile() ? readFileSync(path) : readStream(createReadStream(path));
}

export function wordProblem(code: string, t: TFunction): string {
  if (code === 'EFBIG') return wordReadError({ code: 'too-large' }, t);
  const isWorded = code === 'ENOENT' || code === 'EACCES' || code === 'EISDIR' || code === 'emptyFolder';
  return isWorded ? t(`command.file.${code}`) : t('command.file.other', { code });
}
