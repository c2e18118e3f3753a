import { type AsyncFlateStreamHandler, Gunzip, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Decompress } from 'fzstd';
import { MAX_FILE_BYTES } from '../limits.ts';
import { Refusal } from '../reading.ts';

/** Deflate expands at most about 1,000 times, so feeding this much at a time stops a bomb soon after the limit. */
const FEED_BYTES = 16_384;
const ZSTANDARD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$)|\/$/;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;
export const isZstandard = (bytes: Uint8Array): boolean => ZSTANDARD_MAGIC.every((byte, at) => bytes[at] === byte);
export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 8;

/** Zip method 93, which Inspect writes. */
class UnzipZstandard {
  static readonly compression = 93;
  ondata: AsyncFlateStreamHandler = () => {};
  private readonly stream = new Decompress((data, final = false) => this.ondata(null, data.slice(), final));

  push(data: Uint8Array, final: boolean): void {
    this.stream.push(data, final);
  }
}

/** Unpacks the archives of one file, all within one size limit. A cut-off archive gives the bytes that it has. */
export class Unpacker {
  cutOff = false;
  private room = MAX_FILE_BYTES;

  /** One stream of gzip or Zstandard. */
  decompress(bytes: Uint8Array): Uint8Array {
    const chunks: Uint8Array[] = [];
    const keep = (chunk: Uint8Array): void => this.keep(chunk, chunks);
    this.feed(isGzip(bytes) ? new Gunzip(keep) : new Decompress((chunk) => keep(chunk.slice())), bytes);
    const whole = join(chunks);
    if (this.cutOff && whole.length === 0) throw new Refusal({ code: 'bad-archive' });
    return whole;
  }

  /** Of entries with one name, the last counts. */
  unzip(bytes: Uint8Array): Map<string, Uint8Array> {
    if (declaredSize(bytes) > this.room) throw new Refusal({ code: 'too-large' });
    const entries = new Map<string, Uint8Array[]>();
    const stream = new Unzip((file) => {
      if (SYSTEM_FILE.test(file.name)) return;
      const chunks: Uint8Array[] = [];
      entries.set(file.name, chunks);
      file.ondata = (error, chunk) => {
        if (error) throw error;
        this.keep(chunk, chunks);
      };
      file.start();
    });
    stream.register(UnzipInflate);
    stream.register(UnzipZstandard);
    this.feed(stream, bytes);
    return new Map([...entries].map(([name, chunks]) => [name, join(chunks)]));
  }

  private keep(chunk: Uint8Array, chunks: Uint8Array[]): void {
    this.room -= chunk.length;
    if (this.room < 0) throw new Refusal({ code: 'too-large' });
    chunks.push(chunk);
  }

  private feed(stream: Gunzip | Decompress | Unzip, bytes: Uint8Array): void {
    let fed = false;
    try {
      for (let at = 0; at < bytes.length; at += FEED_BYTES) stream.push(bytes.subarray(at, at + FEED_BYTES));
      fed = true;
      stream.push(new Uint8Array(), true);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (!fed) throw new Refusal({ code: 'bad-archive' });
      this.cutOff = true;
    }
  }
}

/** What a zip's directory admits to, which refuses an honest giant without unpacking it. */
function declaredSize(bytes: Uint8Array): number {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    size += originalSize;
    return false;
  };
  try {
    unzipSync(bytes, { filter });
    return size;
  } catch {
    return 0;
  }
}

function join(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
