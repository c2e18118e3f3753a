import { type MappedText, Rewriter } from './mapped-text.ts';

/** One character: an ASCII byte, or a UTF-8 lead byte with the bytes that continue it. */
const ENCODED_CHARACTER = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi;
const ENDS_COMPONENT = /[\s"'`<>?&=]/;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Decodes `%XX` once, between `start` and `end`. A stray percent sign stays as it is. */
export function decodePercent(text: string, start = 0, end = text.length): MappedText {
  const rewriter = new Rewriter(text, start, end);
  for (const { 0: written, index } of text.slice(start, end).matchAll(ENCODED_CHARACTER)) {
    rewriter.replace(start + index, start + index + written.length, characterOf(written));
  }
  return rewriter.finish();
}

function characterOf(written: string): string {
  if (written.length === 3) return String.fromCharCode(Number.parseInt(written.slice(1), 16));
  return utf8.decode(Uint8Array.from(written.slice(1).split('%'), (byte) => Number.parseInt(byte, 16)));
}

/** Each stretch that holds percent-encoding, decoded: a URL up to its query, or one name or value of a query. */
export function percentRuns(text: string): MappedText[] {
  const runs: MappedText[] = [];
  for (let end = 0; text.includes('%', end); ) {
    ENCODED_CHARACTER.lastIndex = end;
    const found = ENCODED_CHARACTER.exec(text);
    ENCODED_CHARACTER.lastIndex = 0;
    if (!found) break;
    let start = found.index;
    while (start > 0 && !ENDS_COMPONENT.test(text.charAt(start - 1))) start--;
    end = found.index;
    while (end < text.length && !ENDS_COMPONENT.test(text.charAt(end))) end++;
    runs.push(decodePercent(text, start, end));
  }
  return runs;
}
