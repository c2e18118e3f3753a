import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { MAX_VIEW_BYTES, ViewRefusal } from './problems.ts';

const PACKING_VERSION = 1;
const HEAD = /^(\d+)\.(\d+)\./;
/** Mail wraps and quotes a long link, and a browser then percent-encodes the breaks. */
const BREAKS = /(?:[\s>]|%(?:0[9ad]|20|3e))+/gi;

/** `VERSION.LENGTH.DATA`, where the data is gzip in base64url. Its length tells a cut link from a damaged one. */
export async function pack(json: Blob): Promise<string> {
  const zipped = json.stream().pipeThrough(new CompressionStream('gzip'));
  const data = toBase64url(new Uint8Array(await new Response(zipped).arrayBuffer()));
  return `${PACKING_VERSION}.${data.length}.${data}`;
}

/** Whatever follows the data, such as the full stop of a sentence, is passed over. */
export async function unpack(written: string, limit = MAX_VIEW_BYTES): Promise<Uint8Array> {
  const packed = written.replace(BREAKS, '');
  const [head, version, length] = HEAD.exec(packed) ?? [];
  if (Number.parseInt(version ?? packed, 10) > PACKING_VERSION) throw new ViewRefusal({ code: 'view-newer' });
  if (!head) throw new ViewRefusal({ code: /^[\d.]*$/.test(packed) ? 'view-cut' : 'view-damaged' });
  const data = packed.slice(head.length, head.length + Number(length));
  if (data.length < Number(length)) throw new ViewRefusal({ code: 'view-cut' });
  try {
    return await gunzip(fromBase64url(data), limit);
  } catch (error) {
    throw error instanceof ViewRefusal ? error : new ViewRefusal({ code: 'view-damaged' });
  }
}

/** Deflate expands at most about 1,000 times, so feeding this much at a time stops a bomb soon after the limit. */
const FEED_BYTES = 16_384;

async function gunzip(bytes: Uint8Array, limit: number): Promise<Uint8Array> {
  let fed = 0;
  let size = 0;
  const feed = new ReadableStream<BufferSource>({
    pull(stream) {
      if (fed >= bytes.length) return stream.close();
      stream.enqueue(bytes.slice(fed, fed + FEED_BYTES));
      fed += FEED_BYTES;
    },
  });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const keep = (chunk: Uint8Array<ArrayBuffer>): void => {
    size += chunk.length;
    if (size > limit) throw new ViewRefusal({ code: 'view-too-large' });
    chunks.push(chunk);
  };
  await feed.pipeThrough(new DecompressionStream('gzip')).pipeTo(new WritableStream({ write: keep }));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
