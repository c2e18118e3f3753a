import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { runCommand } from '../command.ts';

function recorder() {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      stream.text += chunk;
      done();
    },
  }) as Writable & { text: string };
  stream.text = '';
  return stream;
}

/** A folder of files, and the command run on them in this process. All of it is gone when the test ends. */
export function workspace(files: Record<string, unknown> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const stop = new AbortController();
  onTestFinished(() => {
    stop.abort();
    rmSync(folder, { recursive: true });
  });
  const path = (name: string) => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(
      path(name),
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }

  /** A word that starts with `./` is a path in the folder. */
  async function run(line: string, { input = '', stdout = recorder() } = {}) {
    const args = line.split(' ').map((word) => (word.startsWith('./') ? path(word) : word));
    const stderr = recorder();
    const stdin = Readable.from([Buffer.from(input)]);
    const code = await runCommand(args, {
      stdin,
      stdout,
      stderr,
      appFolder: pathToFileURL(path('app/')),
      signal: stop.signal,
    });
    const relative = (text = '') => text.replaceAll(`${folder}/`, '');
    return { code, out: relative(stdout.text), err: relative(stderr.text) };
  }

  return { path, run };
}
