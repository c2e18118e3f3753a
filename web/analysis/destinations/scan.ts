import { derive, type Excerpt, rangeIn } from '../excerpt.ts';
import { decodePercent } from '../text/percent.ts';
import { endOfMatch, isAt, matchAt } from '../text/search.ts';
import { unescapeText } from '../text/unescape.ts';
import {
  type Address,
  type Found,
  type IsInternal,
  isNetworkScheme,
  localKind,
  readUrl,
  type Target,
} from './address.ts';
import { BARE_ANCHORS, bareAddressAt } from './bare.ts';

/** Each alternative starts with a rare character, so that the search runs through prose at native speed. */
const ANCHOR = new RegExp(`:\\/\\/|:(?<=\\b(?:https?|file|unix):)(?=[\\\\/\\d[])|%3A%2F%2F|${BARE_ANCHORS}`, 'gi');
const ENCODED_SLASHES = '%3A%2F%2F'.length;

const DIGITS = '[\\d０-９①-⑳⓪]{1,3}';
const LETTER = '\\w\\u00c0-\\u052f０-９Ａ-Ｚａ-ｚⓐ-ⓩ①-⑳⓪';
const HOST = [
  '\\[[\\da-f:.]{2,45}(?:%\\w{1,20})?\\]',
  // In Chinese prose a full stop ends the sentence, unless it stands inside an IPv4 address.
  `${DIGITS}(?:[.。．｡]${DIGITS}){3}(?![\\w%-]|\\.\\w)`,
  `(?:[${LETTER}.-]|%(?!2[0-9CF]|3[AF]|40|5[CD]|0[AD])[\\da-f]{2}|\\$\\{?\\w{1,60}\\}?|\\$\\(\\)|\\{\\w{0,60}\\}){1,2000}`,
  '[\\u4e00-\\u9fff]{1,60}(?:\\.[a-z\\u4e00-\\u9fff]{2,20}){1,4}',
].join('|');
const AUTHORITY = new RegExp(`[\\\\/]{0,9}((?:[\\w.~%!$&+=:{}\\\\-]{0,2000}@){0,4})(${HOST})(:\\d{1,5})?`, 'iy');
/** Most are a name alone. It has the same groups. */
const PLAIN_AUTHORITY = /\/\/()([a-z][a-z\d.-]{0,252})(?=\/)/y;
const SCHEME_BEFORE = /(?<=([a-z][a-z\d+]{0,30}))/iy;
const GLUED_SCHEME = /(?:https?|wss?|ftp)$/;
const PATH = /[^\s"'`<>\\^|()[\]{},;\u2018-\u201f\u2026\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f]*/y;
const ENCODED_PATH = /[\w%.~+-]*/y;
const INNER_COMMA = /[,;](?!https?:\/\/)/y;

/** A nested URL ends with its query value, and at the next URL, so that a chain of them stays linear. */
const NESTED_PATH = /(?:(?!:\/\/|%3A%2F%2F)[^\s"'`<>\\&)\]]){0,2000}/iy;

/** For a text without escapes. */
export const mayHoldAddress = (text: string): boolean => isAt(ANCHOR, text, 0);

/**
 * The addresses in any text, all as `mentioned`. Those inside another URL, and those without a scheme, count only if
 * internal. With `only: 'internal'`, so do all others.
 */
export function scanText(source: Excerpt, isInternal: IsInternal, only?: 'internal'): Address[] {
  const addresses: Address[] = [];
  const plain = unescapeText(source.text);
  const { text } = plain;
  let urlEnd = 0;
  for (let anchor = matchAt(ANCHOR, text, 0), next = 0; anchor; anchor = matchAt(ANCHOR, text, next)) {
    const at = anchor.index;
    const isNested = at < urlEnd;
    const isUrl = anchor[0] === '://' || anchor[0] === ':' || text[at] === '%';
    const url = isUrl ? urlAt(text, at, only || isNested ? isInternal : undefined, isNested) : undefined;
    const found = isUrl ? url?.found : bareAddressAt(text, at, isInternal);
    next = Math.max(at + 1, url?.hostEnd ?? found?.end ?? 0);
    // Within a URL, a bare address counts only as a query value.
    if (!found || (isNested && !isUrl && text[found.start - 1] !== '=')) continue;
    if (isUrl) urlEnd = Math.max(urlEnd, found.end);
    const { field, start, end } = rangeIn(derive(source, plain), found.start, found.end);
    addresses.push({ field, start, end, address: found.address, target: found.target, use: 'mentioned' });
  }
  return addresses;
}

/** Reads the URL whose scheme ends at `colon`. Its path is read last, and only if the URL is wanted. */
function urlAt(
  text: string,
  colon: number,
  wanted: IsInternal | undefined,
  isNested: boolean,
): { hostEnd: number; found?: Found } {
  const isEncoded = text[colon] === '%';
  const from = colon + (isEncoded ? ENCODED_SLASHES : 1);
  const authority = matchAt(PLAIN_AUTHORITY, text, from) ?? matchAt(AUTHORITY, text, from);
  const hostEnd = authority ? authority.index + authority[0].length : colon + (isEncoded ? 3 : 1);
  const user = authority?.[1] ?? '';
  const host = authority?.[2] ?? '';
  const mayBeLocal = 'exEX'.includes(text[colon - 1] ?? ' ');
  if (wanted && !mayBeLocal && !user.includes('\\') && !wanted(trimHost(host))) return { hostEnd };

  const scheme = schemeBefore(text, colon);
  const start = colon - scheme.length;
  const spelled = (end: number): string => (isEncoded ? decodePercent(text, start, end).text : text.slice(start, end));
  const headEnd = trimmedEnd(text, hostEnd, '._-');
  const remote = localKind(scheme) ? undefined : readUrl(spelled(headEnd));
  const isWanted = remote && (!wanted || wanted(remote.written) || (remote.other && wanted(remote.other)));
  if (!localKind(scheme) && (!isWanted || isFragment(remote, text, start, headEnd))) return { hostEnd };

  const hasPath = (isEncoded ? '%' : '/?#').includes(text[hostEnd] ?? ' ');
  const end = hasPath ? pathEnd(text, hostEnd, isNested ? NESTED_PATH : isEncoded ? ENCODED_PATH : PATH) : headEnd;
  const address = spelled(end);
  const target = remote ?? readUrl(address);
  return { hostEnd, found: target && { start, end, address, target } };
}

/** Prose may run straight into a URL, as in `seehttp://`. */
function schemeBefore(text: string, colon: number): string {
  const letters = matchAt(SCHEME_BEFORE, text, colon)?.[1]?.toLowerCase() ?? '';
  return isNetworkScheme(letters) || localKind(letters) ? letters : (GLUED_SCHEME.exec(letters)?.[0] ?? letters);
}

const trimHost = (host: string): string => host.slice(0, trimmedEnd(host, host.length, '._-'));

function trimmedEnd(text: string, end: number, marks: string): number {
  let at = end;
  while (at > 0 && marks.includes(text.charAt(at - 1))) at--;
  return at;
}

/** A path ends at a bracket that it did not open, as in Markdown, and without the sentence's punctuation. */
function pathEnd(text: string, from: number, path: RegExp): number {
  let depth = 0;
  for (let at = from; ; at++) {
    at = endOfMatch(path, text, at);
    const mark = text[at] ?? ' ';
    if ('([{'.includes(mark)) depth++;
    else if (')]}'.includes(mark)) depth--;
    const goesOn = path === PATH && depth >= 0 && ('([{}])'.includes(mark) || isAt(INNER_COMMA, text, at));
    if (!goesOn) return trimmedEnd(text, at, '.,;:!?*');
  }
}

/** A placeholder such as `http://{host}`, or a name that stops short, as in `https://api…` or a cut-off string. */
function isFragment({ written, port }: Target, text: string, start: number, end: number): boolean {
  if (/[${]/.test(written)) return !/\w\.[a-z]{2,}$/i.test(written);
  if (!/[\p{L}\p{N}:]/u.test(written)) return true;
  if (port || written === 'localhost' || !/^[a-z][\w-]*$/i.test(written)) return false;
  return end === text.length ? text[start - 1] === '"' : /^(?: ?\.\.|\.?[…[<*]|[_-])/.test(text.slice(end, end + 3));
}
