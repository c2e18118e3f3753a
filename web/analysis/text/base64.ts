/** Nothing if the text is not base64. */
export function base64Text(base64: string, encoding = 'utf-8'): string | undefined {
  try {
    return new TextDecoder(encoding).decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
