import { afterEach, expect, test, vi } from 'vitest';
import { fingerprintOf } from './fingerprint.ts';

// The start of the SHA-256 of "abc", from FIPS 180-4's examples. Saved work is found by it, so it may never change.
const OF_ABC = Buffer.from('ba7816bf8f01cfea414140de5dae2223', 'hex').toString('base64url');

afterEach(() => vi.unstubAllGlobals());

test('a file has one fingerprint, with or without Web Crypto', async () => {
  const content = new TextEncoder().encode('abc');
  expect(await fingerprintOf(content)).toBe(OF_ABC);
  vi.stubGlobal('crypto', {});
  expect(await fingerprintOf(content)).toBe(OF_ABC);
});
