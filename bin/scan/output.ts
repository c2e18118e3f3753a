import type { Writable } from 'node:stream';
import type { TFunction } from 'i18next';
import { CommandError, codeOf } from '../environment.ts';

/** Small enough that a chunk stays in the processor's cache from joining to encoding. */
const CHUNK_LENGTH = 1 << 15;

/**
 * Gives a function that writes pieces of text no faster than they are read. When the reader has gone, as `head` does,
 * the pieces are still taken, so that the exit code covers the whole scan.
 */
export function createOutput(stream: Writable, t: TFunction): (pieces: Iterable<string>) => Promise<void> {
  let readerHasGone = false;

  async function write(chunk: string): Promise<void> {
    if (readerHasGone || chunk === '') return;
    // With room for the longest encoding, the text need not be measured first.
    const bytes = Buffer.allocUnsafe(chunk.length * 3);
    const error = await new Promise((resolve) => stream.write(bytes.subarray(0, bytes.write(chunk)), resolve));
    if (!error) return;
    readerHasGone = codeOf(error) === 'EPIPE';
    if (!readerHasGone) throw new CommandError(t('command.report.cannotWrite', { code: codeOf(error) }));
  }

  return async (pieces) => {
    let chunk = '';
    for (const piece of pieces) {
      chunk += piece;
      if (chunk.length < CHUNK_LENGTH) continue;
      await write(chunk);
      chunk = '';
    }
    await write(chunk);
  };
}
