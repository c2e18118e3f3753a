const utf8 = new TextEncoder();
const HEX_DIGITS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** Hex, and base64 at each of the three offsets that a text can have in a longer one. */
export function encodingsOf(text: string): string[] {
  let hex = '';
  let bytes = '';
  for (const byte of utf8.encode(text)) {
    hex += HEX_DIGITS[byte];
    bytes += String.fromCharCode(byte);
  }
  // The first and last digits also depend on the neighbouring bytes.
  const base64 = (offset: number): string =>
    btoa(' '.repeat(offset) + bytes).slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
  return [hex, base64(0), base64(1), base64(2)];
}
