import type { FieldRange, Range } from '../../trace/model.ts';
import { type Excerpt, rangeIn } from '../excerpt.ts';
import { wordSet } from '../shell/programs.ts';

/** What a call does with an address. */
export type Use = 'requested' | 'looked-up' | 'mentioned';

export interface Target {
  /** The host as it is spelled; for a file or socket, the path. */
  written: string;
  /** The host that other URL parsers would read. */
  other?: string;
  local?: 'file' | 'socket';
  port?: string;
}

/** An address in a text, not yet classified. */
export interface Address extends FieldRange {
  address: string;
  target: Target;
  use: Use;
  writtenIn?: FieldRange & { step: number };
  redirectedFrom?: string;
}

/** An address with its range in the text that was searched. */
export interface Found extends Range {
  address: string;
  target: Target;
}

/** Says whether a host, as written, is internal, before anything is built for it. */
export type IsInternal = (written: string) => boolean;

/** The WHATWG URL standard's special schemes, which take any number of slashes of either kind. */
const SPECIAL_SCHEME = /^(?:https?|wss?|ftp)$/;
/** Schemes that name a host. In others, such as `s3:` or `chrome:`, that place may hold any word. */
const NETWORK_SCHEMES =
  wordSet(`http https ws wss ftp ftps sftp tftp ssh scp git svn rsync telnet gopher dict ldap ldaps
  smb nfs smtp smtps imap imaps pop3 pop3s tcp udp tls grpc grpcs redis rediss postgres postgresql mysql mariadb mssql
  sqlserver oracle mongodb clickhouse bolt neo4j amqp amqps mqtt mqtts nats kafka memcached socks4 socks5 socks5h rtsp
  rtmp vnc rdp hdfs`);

export const isNetworkScheme = (scheme: string): boolean =>
  NETWORK_SCHEMES.has(scheme) || (scheme.includes('+') && scheme.split('+').some((part) => NETWORK_SCHEMES.has(part)));

export function localKind(scheme: string): Target['local'] {
  if (scheme === 'file' || scheme.endsWith('+file')) return 'file';
  return scheme === 'unix' || scheme.endsWith('+unix') ? 'socket' : undefined;
}

const SCHEME = /^(?:view-source:|jdbc:|jar:)?([a-z][a-z\d+.-]{0,40}):([/\\]*)/i;
/** Most URLs: no user, no port and nothing on which parsers differ. */
const PLAIN_URL = /^https?:\/\/([a-z\d.-]{1,253})(?:[/?#]|$)/;
const SELF_EVIDENT = /^(?:\d+(?:\.\d+){3}|\[.*\]|localhost|.*\.(?:internal|local|svc))$/i;
/** Longer than any name that DNS can carry, even percent-encoded. */
const MAX_HOST_LENGTH = 2000;

/** Whether a host is one beyond doubt, wherever it stands. */
const isSelfEvident = ({ written, port }: Target): boolean =>
  SELF_EVIDENT.test(written) || (port !== undefined && /^\d{2,5}$/.test(port) && /^[a-z][\w.-]*$/i.test(written));

/** Reads a whole URL as a client would. Tabs and line breaks count for nothing in it. */
export function readUrl(url: string): Target | undefined {
  const plainHost = PLAIN_URL.exec(url)?.[1];
  if (plainHost) return { written: plainHost };
  const text = /[\t\r\n]/.test(url) ? url.replace(/[\t\r\n]/g, '') : url;
  const [head = '', name = '', slashes = ''] = SCHEME.exec(text) ?? [];
  const scheme = name.toLowerCase();
  const rest = text.slice(head.length);
  const local = localKind(scheme);
  if (local) return slashes && (rest || slashes.length > 2) ? { written: localPath(slashes, rest), local } : undefined;
  if (!SPECIAL_SCHEME.test(scheme) && slashes !== '//') return undefined;
  // A proxy or a service named `http`, with its port.
  if (!slashes && /^\d{1,5}(?:\/|$)/.test(rest)) return undefined;
  const target = readAuthority(rest);
  return target && (isNetworkScheme(scheme) || isSelfEvident(target)) ? target : undefined;
}

function localPath(slashes: string, rest: string): string {
  const socket = /^%2F[^/]*/i.exec(rest)?.[0];
  return socket?.replace(/%2F/gi, '/') ?? `${slashes.length === 2 ? '' : '/'}${rest.split(/[?#]/, 1)[0]}`;
}

/** Reads `user@host:port/path`. Browsers end the host at a backslash, where Python and curl read on to the last `@`. */
export function readAuthority(text: string): Target | undefined {
  const end = text.search(/[/?#]/);
  const authority = end < 0 ? text : text.slice(0, end);
  const backslash = authority.indexOf('\\');
  const target = readHostAndPort(backslash < 0 ? authority : authority.slice(0, backslash));
  const other = backslash >= 0 && authority.includes('@', backslash) ? readHostAndPort(authority) : undefined;
  return target && other ? { ...target, other: other.written } : (target ?? other);
}

function readHostAndPort(authority: string): Target | undefined {
  const text = authority.slice(authority.lastIndexOf('@') + 1);
  const isBareIpv6 = /^[\da-f]{0,4}:[\da-f]{0,4}:[\da-f:.]*(?:%\w+)?$/i.test(text);
  const colon = isBareIpv6 ? -1 : text.indexOf(':', text.startsWith('[') ? text.indexOf(']') : 0);
  const written = colon < 0 ? text : text.slice(0, colon);
  if (written === '' || /\s/.test(written) || (written.length > MAX_HOST_LENGTH && !/^[\dx.]+$/i.test(written))) {
    return undefined;
  }
  return colon < 0 ? { written } : { written, port: text.slice(colon + 1) };
}

/** Reads a place where a host is expected, so that a URL may go without its scheme. */
export function readHost(text: string): Target | undefined {
  const url = readUrl(text);
  if (url || /^[a-z][a-z\d+.:-]{0,50}:\/\//i.test(text)) return url;
  return readAuthority(text.startsWith('//') ? text.slice(2) : text);
}

/** Reads a place where a host is one possibility among others. */
export function readEvidentHost(text: string): Target | undefined {
  const target = readHost(text);
  return target && (isSelfEvident(target) || readUrl(text)) ? target : undefined;
}

/** The address that a whole excerpt is, apart from the blanks around it. */
export function wholeAddress(
  excerpt: Excerpt,
  read: (text: string) => Target | undefined,
  use: Use,
): Address | undefined {
  const address = excerpt.text.trim();
  const target = read(address);
  if (!target) return undefined;
  const from = excerpt.text.indexOf(address);
  const { field, start, end } = rangeIn(excerpt, from, from + address.length);
  return { field, start, end, address, target, use };
}
