import { matchAt } from '../text/search.ts';
import type { Found, IsInternal } from './address.ts';
import { METADATA_SERVICES } from './metadata.ts';
import { INTERNAL_SUFFIXES, WILDCARD_SERVICES } from './names.ts';

const METADATA_NAMES = [...METADATA_SERVICES.keys()].filter((host) => /\.[a-z]+$/.test(host));
/** Endings that nothing but a host has. */
const SURE_ENDINGS = [
  ...METADATA_NAMES.map((name) => name.slice(name.indexOf('.') + 1)),
  ...WILDCARD_SERVICES.map(({ domain }) => domain),
  ...'cluster.local docker.internal compute.internal home.arpa'.split(' '),
];
const either = (names: string[]): string => names.join('|').replaceAll('.', '\\.');
const ENDING = `(?:${either([...SURE_ENDINGS, ...INTERNAL_SUFFIXES])})(?![\\w-]|\\.\\w)`;

/** Where an address without a scheme may stand: a dot of an IPv4 address or a name, or a colon of a port or IPv6. */
export const BARE_ANCHORS = [
  '\\.(?=\\d{1,3}\\.\\d{1,3}\\.\\d)',
  `\\.(?=${ENDING})`,
  '::(?<=(?:\\bf[c-e][\\da-f:]{2,35}|[\\s"\'[=])::)',
  ':\\d(?<=\\blocalhost:\\d)',
  // A private IPv6 address that is written out in full.
  ':[\\da-f](?<=\\bf[c-e][\\da-f]{2}:.)(?=[\\da-f]{0,3}(?::[\\da-f]{1,4}){6})',
].join('|');

const HEAD = /(?<=([\w.-]{0,253}))/y;
const IPV6_HEAD = /(?<=(\[?[\da-f:]{0,39}))/iy;
const NAME = /((?:[\w-]{1,63}\.){0,30}[\w-]{1,63})(?::(\d{2,5})\b)?/y;
const IPV4 = /(\d{1,3}(?:\.\d{1,3}){3})(?!\w|\.\w)(?::(\d{1,5})\b)?/y;
const IPV6 = /(\[[\da-f:]{2,39}\](?=:\d)|::1(?=:\d|[\s"']|$)|f[\da-f:]{4,38}\b(?![(<]))(?::(\d{1,5}))?/iy;
const PATH = /\/(?:[\w/.~%?=&#+:@-]{0,2000}[\w/=])?/y;

/** Nobody's version number. */
const FAMILIAR_IPV4 = /^(?:127\.0\.0\.1$|192\.168\.|169\.254\.|172\.(?:1[6-9]|2\d|3[01])\.|100\.100\.100\.200)/;
const VERSION_BEFORE =
  /(?<=[a-z]-|@|[=<>~!]=|[~^]|(?:version|\bver|\bv|build|release|firmware|section|版本号?|版本號)\W{0,4}(?:is |to |为|為|是)?)/iy;
const VERSION_AFTER = /[-+][a-z]/iy;
const ROUTABLE_INSIDE = /^(?:10|100|127|168|169|172|192|0\.0\.0)\./;
const PACKAGE_NAME = /^(?:com|org|net|io|java|javax|jdk|sun|kotlin|scala|android|this|self)\./;
const SURE_NAME = new RegExp(`\\.(?:${either(SURE_ENDINGS)})$`, 'i');

/**
 * The internal address that an anchor belongs to, if it is one. Without a scheme it takes more proof, since version
 * numbers, file names and package names look alike.
 */
export function bareAddressAt(text: string, anchor: number, isInternal: IsInternal): Found | undefined {
  const ip = text[anchor] === ':' ? ipv6At(text, anchor) : ipv4At(text, anchor);
  const match = ip ?? (text.startsWith('::', anchor) ? undefined : nameAt(text, anchor));
  const [whole = '', written = '', port] = match ?? [];
  if (!match || !isInternal(written)) return undefined;
  const hostEnd = match.index + whole.length;
  const path = matchAt(PATH, text, hostEnd)?.[0] ?? '';
  const prefixLength = /^\/\d{1,3}$/.test(path) && !port;
  if (prefixLength && /\.0$|::$/.test(written)) return undefined;
  const end = hostEnd + (prefixLength ? 0 : path.length);
  return { start: match.index, end, address: text.slice(match.index, end), target: { written, port } };
}

const startOf = (head: RegExp, text: string, anchor: number): number =>
  anchor - (matchAt(head, text, anchor)?.[1]?.length ?? 0);

const FIRST_NUMBER = /(?<=(?<![\w.])(\d{1,3}))/y;

function ipv4At(text: string, anchor: number): RegExpExecArray | undefined {
  const start = startOf(FIRST_NUMBER, text, anchor);
  const match = matchAt(IPV4, text, start);
  if (!match) return undefined;
  const [whole, host = '', port] = match;
  if (port) return match;
  // After a slash it is part of a path, or a product's version as in `Chrome/127.0.0.0`.
  if (text[start - 1] === '/' && text[start - 2] !== '/') return undefined;
  if (FAMILIAR_IPV4.test(host)) return match;
  const isVersion = matchAt(VERSION_BEFORE, text, start) ?? matchAt(VERSION_AFTER, text, start + whole.length);
  return ROUTABLE_INSIDE.test(host) && !isVersion ? match : undefined;
}

function ipv6At(text: string, anchor: number): RegExpExecArray | undefined {
  const start = startOf(IPV6_HEAD, text, anchor);
  return /\w/.test(text[start - 1] ?? '') ? undefined : (matchAt(IPV6, text, start) ?? undefined);
}

function nameAt(text: string, anchor: number): RegExpExecArray | undefined {
  const start = startOf(HEAD, text, anchor);
  const match = matchAt(NAME, text, start);
  const [whole = '', name = '', port] = match ?? [];
  if (!match || start + name.length < anchor) return undefined;
  if (text[start - 1] === '/' && text[start - 2] !== '/') return undefined;
  const next = text.charAt(start + whole.length);
  // `settings.local:12:` is a file and a line.
  if (name === 'localhost' || SURE_NAME.test(name) || (port && next !== ':')) return match;
  const looksLikeHost = next === '/' || /-|\..*\./.test(name);
  return name.endsWith('.internal') && looksLikeHost && !PACKAGE_NAME.test(name) && !/[(;=]/.test(next)
    ? match
    : undefined;
}
