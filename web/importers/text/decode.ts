import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../reading.ts';
import { placeOf } from './place.ts';

/** UTF-8, or UTF-16 behind a byte order mark. Anything else is refused, never guessed at. */
export function decode(bytes: Uint8Array): string {
  try {
    // As a stream, so that a file cut off inside a character loses only that character.
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const garbled = legacyHookDecode(bytes);
    refuseBinary(garbled);
    throw new Refusal({ code: 'encoding', ...placeOf(garbled, garbled.indexOf('\uFFFD')) });
  }
}

export function refuseBinary(text: string): void {
  if (text.slice(0, 512).includes('\0')) throw new Refusal({ code: 'binary' });
}
