import ipaddr from 'ipaddr.js';
import { canonicalHost, isIp } from './classify.ts';
import type { Cidr } from './ranges.ts';
import type { Network } from './types.ts';

export interface NetworkProblem {
  field: keyof Network;
  /** Counted from 1. */
  line: number;
  text: string;
}

export interface OwnNetwork {
  hosts: Map<string, string[]>;
  suffixes: string[];
  ranges: { text: string; cidr: Cidr }[];
  problems: NetworkProblem[];
}

/** An IP address in its usual notation, canonical. Short and numeric forms are more likely slips than meant. */
export function readIp(text: string): string | undefined {
  const isUsual = text.includes(':') || /^(?:(?:0|[1-9]\d{0,2})\.){3}(?:0|[1-9]\d{0,2})$/.test(text);
  return isUsual ? canonicalHost(text) : undefined;
}

function readName(text: string): string | undefined {
  const name = canonicalHost(text);
  return name && !isIp(name) && !/^\.|\.\./.test(name) ? name : undefined;
}

/** A line of a hosts file, as hosts(5) has it: an address, then names. */
export function readHostsLine(line: string): { address: string; names: string[] } | undefined {
  const [first = '', ...rest] = line.trim().split(/\s+/);
  const address = readIp(first);
  const names = rest.flatMap((text) => readName(text) ?? []);
  return address && names.length > 0 && names.length === rest.length ? { address, names } : undefined;
}

/** `10.0.0.0/8`, or one address. */
function readRange(text: string): Cidr | undefined {
  const [address = '', length] = text.split('/');
  if (!readIp(address)) return undefined;
  const range = length === undefined ? `${text}/${text.includes(':') ? 128 : 32}` : text;
  return ipaddr.isValidCIDR(range) ? ipaddr.parseCIDR(range) : undefined;
}

/** `corp.example`, `.corp.example` and `*.corp.example` all mean the same. */
const readSuffix = (text: string): string | undefined => readName(text.replace(/^\*?\./, ''));

export function readNetwork(network: Network): OwnNetwork {
  const own: OwnNetwork = { hosts: new Map(), suffixes: [], ranges: [], problems: [] };
  const each = <T>(field: keyof Network, lines: string[], read: (text: string) => T | undefined): [T, string][] =>
    lines.flatMap((line, index) => {
      const text = line.replace(/#.*/s, '').trim();
      const value = text ? read(text) : undefined;
      if (text && value === undefined) own.problems.push({ field, line: index + 1, text });
      return value === undefined ? [] : [[value, text] satisfies [T, string]];
    });
  for (const [{ address, names }] of each('hosts', network.hosts.split(/\r\n?|\n/), readHostsLine)) {
    for (const name of names) own.hosts.set(name, [...(own.hosts.get(name) ?? []), address]);
  }
  own.suffixes = each('suffixes', network.suffixes, readSuffix).map(([suffix]) => suffix);
  own.ranges = each('ranges', network.ranges, readRange).map(([cidr, text]) => ({ cidr, text }));
  return own;
}

/** The entries that cannot be read. The others still apply. */
export const networkProblems = (network: Network): NetworkProblem[] => readNetwork(network).problems;
