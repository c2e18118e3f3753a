import { IntRows } from '../tables/int-rows.ts';
import { ALPHANUMERIC, DIGIT, INNER_UPPER, LOWER, NOT_HEX, traitsAt } from './characters.ts';
import type { MappedText } from './mapped-text.ts';
import { isAt } from './search.ts';
import type { Words } from './words.ts';

/** A way to write bytes as digits. */
interface Alphabet {
  bits: number;
  /** The value of each ASCII character, or -1. */
  values: Int8Array;
  /** What may interrupt the digits, as line wrapping does. */
  pause: RegExp;
}

function valuesOf(...spellings: string[]): Int8Array {
  const values = new Int8Array(128).fill(-1);
  for (const digits of spellings)
    for (const [value, digit] of [...digits].entries()) values[digit.charCodeAt(0)] = value;
  return values;
}

const BASE62 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
/** RFC 4648, in its plain and URL-safe forms. Lines wrap at 60 to 76 digits. */
const BASE64: Alphabet = {
  bits: 6,
  values: valuesOf(`${BASE62}+/`, `${BASE62}-_`),
  pause: /(?<=[\w+/-]{60})\r?\n(?=[\w+/-]{2})/y,
};
export const HEX_VALUES = valuesOf('0123456789abcdef', '0123456789ABCDEF');
/** Hex is also cut into host labels, since a label holds only 63 characters. */
const HEX: Alphabet = {
  bits: 4,
  values: HEX_VALUES,
  pause: /(?:\.|(?<=[\da-f]{60})\r?\n)(?=(?:[\da-f]{2}){1,64}\b)/iy,
};

/** Fewer bytes than this are often readable by chance. */
const MIN_BYTES = 5;
/** One id of ten hex digits in a hundred is readable too, so a text of fewer bytes than this must be a plain word. */
const FEW_BYTES = 8;
const PLAIN_WORD = /^(?:[a-z\d]+(?:[ .:@/_-][a-z\d]+)*|[\u3040-\ud7af]+)\n?$/i;
const MIN_HEX_WORD = 8;
const MAY_ENCODE = DIGIT | INNER_UPPER;
/** This much text counts even when the digits go on into something else. */
const SURE_BYTES = 16;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Each stretch of base64 or hex that holds readable text, decoded. */
export function byteRuns(words: Words): MappedText[] {
  const runs: MappedText[] = [];
  let decodedTo = 0;
  for (let word = words.nextWith(MAY_ENCODE, 0); word < words.count; word = words.nextWith(MAY_ENCODE, word + 1)) {
    if (words.start(word) < decodedTo) continue;
    const run = decodeWord(words.text, words.start(word), words.end(word), words.traits(word));
    if (!run) continue;
    runs.push(run);
    decodedTo = run.locate(0, run.text.length).end;
  }
  return runs;
}

function decodeWord(text: string, start: number, end: number, traits: number): MappedText | undefined {
  const isLong = end - start >= MIN_HEX_WORD;
  const prefixed = isLong && traits & NOT_HEX && text.startsWith('0x', start);
  const run =
    prefixed || (isLong && !(traits & NOT_HEX)) ? decodeFrom(text, prefixed ? start + 2 : start, HEX) : undefined;
  return run ?? (traits & INNER_UPPER && traits & (LOWER | DIGIT) ? decodeFrom(text, start, BASE64) : undefined);
}

/** The bytes of the latest `readBytes`, each with the end of its digits. */
const read = new IntRows(2);
const [BYTE, DIGITS_END] = [0, 1];

function decodeFrom(text: string, start: number, alphabet: Alphabet): MappedText | undefined {
  const bytes = readBytes(text, start, alphabet);
  if (bytes < MIN_BYTES) return;
  const end = read.get(bytes - 1, DIGITS_END);
  return bytes < SURE_BYTES && traitsAt(text, end) & ALPHANUMERIC ? undefined : takeRun(text, start, end, bytes);
}

function takeRun(text: string, start: number, end: number, bytes: number): MappedText | undefined {
  const buffer = new Uint8Array(bytes);
  const ends = new Int32Array(bytes);
  for (let byte = 0; byte < bytes; byte++) {
    buffer[byte] = read.get(byte, BYTE);
    ends[byte] = read.get(byte, DIGITS_END);
  }
  read.clear();
  const decoded = utf8.decode(buffer);
  if (bytes < FEW_BYTES ? !PLAIN_WORD.test(decoded) : bytes < SURE_BYTES && decoded.includes('\ufffd')) return;
  const padded = end + (text.startsWith('==', end) ? 2 : Number(text.startsWith('=', end)));
  const firstBytes = decoded.length === bytes ? undefined : firstByteOfEachUnit(decoded);
  const byteAt = (offset: number): number => Math.min(firstBytes?.[offset] ?? offset, bytes - 1);
  return {
    text: decoded,
    locate: (from, to) => ({
      // Every byte is spread over two digits.
      start: from === 0 ? start : (ends[byteAt(from)] ?? end) - 2,
      end: to >= decoded.length ? padded : (ends[byteAt(to) - 1] ?? start),
    }),
  };
}

/** Reads digits for as long as they give UTF-8 without control characters. Counts only the bytes of whole characters. */
function readBytes(text: string, start: number, { bits, values, pause }: Alphabet): number {
  let held = 0;
  let heldBits = 0;
  let whole = 0;
  let awaited = 0;
  read.count = 0;
  for (let at = start; at < text.length; ) {
    const code = String.prototype.charCodeAt.call(text, at);
    const value = code < values.length ? (values[code] as number) : -1;
    if (value < 0) {
      if (read.count < 4 || !isAt(pause, text, at)) break;
      at = pause.lastIndex;
      continue;
    }
    at++;
    held = (held << bits) | value;
    heldBits += bits;
    if (heldBits < 8) continue;
    heldBits -= 8;
    const byte = (held >> heldBits) & 0xff;
    awaited = bytesAwaited(byte, awaited);
    if (awaited < 0) break;
    read.set(read.push(byte), DIGITS_END, at);
    if (awaited === 0) whole = read.count;
  }
  return whole;
}

/** How many more bytes the character needs after this one (RFC 3629), or -1 where the bytes are no text. */
function bytesAwaited(byte: number, awaited: number): number {
  if (awaited > 0) return byte >> 6 === 2 ? awaited - 1 : -1;
  if (byte < 0x7f) return byte >= 0x20 || byte === 9 || byte === 10 || byte === 13 ? 0 : -1;
  if (byte < 0xc2 || byte > 0xf4) return -1;
  return Math.clz32(~(byte << 24)) - 1;
}

function firstByteOfEachUnit(text: string): Int32Array {
  const firsts = new Int32Array(text.length + 1);
  for (let at = 0; at < text.length; at++) {
    const code = String.prototype.charCodeAt.call(text, at);
    const isTwoBytes = code < 0x800 || (code >= 0xd800 && code < 0xe000);
    firsts[at + 1] = (firsts[at] ?? 0) + (code < 0x80 ? 1 : isTwoBytes ? 2 : 3);
  }
  return firsts;
}
