import { toBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';

const KEPT_BYTES = 16;

/**
 * Names a file by its content, so that it finds its saved work under any name, and no crafted file finds another's.
 * Web Crypto is several times as fast, but a page served over plain HTTP has none.
 */
export async function fingerprintOf(content: Uint8Array): Promise<string> {
  const digest = (await crypto.subtle?.digest('SHA-256', content as Uint8Array<ArrayBuffer>)) ?? sha256(content);
  return toBase64url(new Uint8Array(digest).subarray(0, KEPT_BYTES));
}

/** `index` counts the runs of the file. */
export const runIdOf = (fingerprint: string, index: number): string => `${fingerprint}-${index}`;
export const fingerprintIn = (runId: string): string => runId.slice(0, runId.lastIndexOf('-'));
