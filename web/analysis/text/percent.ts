import { HEX_VALUES } from './byte-runs.ts';
import { type MappedText, Rewriter } from './mapped-text.ts';
import { endOfMatch, isAt, matchAt } from './search.ts';

/** One character: an ASCII byte, or a UTF-8 lead byte with the bytes that continue it. */
const ENCODED_CHARACTER = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/iy;
const COMPONENT_START = /(?<=([^\s"'`<>?&=]*))/y;
const COMPONENT_REST = /[^\s"'`<>?&=]*/y;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Decodes `%XX` once, between `start` and `end`. A stray percent sign stays as it is. */
export function decodePercent(text: string, start = 0, end = text.length): MappedText {
  const rewriter = new Rewriter(text, start, end);
  const stretch = text.slice(start, end);
  for (let at = stretch.indexOf('%'); at >= 0; ) {
    const characterEnd = endOfMatch(ENCODED_CHARACTER, stretch, at);
    if (characterEnd > at) rewriter.replace(start + at, start + characterEnd, characterIn(stretch, at, characterEnd));
    at = stretch.indexOf('%', Math.max(at + 1, characterEnd));
  }
  return rewriter.finish();
}

const digitAt = (text: string, at: number): number => HEX_VALUES[text.charCodeAt(at)] as number;

const byteAt = (text: string, percent: number): number => 16 * digitAt(text, percent + 1) + digitAt(text, percent + 2);

function characterIn(text: string, start: number, end: number): string {
  const length = (end - start) / '%XX'.length;
  if (length === 1) return String.fromCharCode(byteAt(text, start));
  return utf8.decode(Uint8Array.from({ length }, (_, byte) => byteAt(text, start + byte * '%XX'.length)));
}

/** Each stretch that holds percent-encoding, decoded: a URL up to its query, or one name or value of a query. */
export function percentRuns(text: string): MappedText[] {
  const runs: MappedText[] = [];
  for (let at = text.indexOf('%'); at >= 0; at = text.indexOf('%', at + 1)) {
    if (!isAt(ENCODED_CHARACTER, text, at)) continue;
    const start = at - (matchAt(COMPONENT_START, text, at)?.[1]?.length ?? 0);
    at = endOfMatch(COMPONENT_REST, text, at);
    runs.push(decodePercent(text, start, at));
  }
  return runs;
}
