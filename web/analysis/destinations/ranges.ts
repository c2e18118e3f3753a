import ipaddr from 'ipaddr.js';
import type { AddressClass, RangeKind } from './types.ts';

export type Ip = ipaddr.IPv4 | ipaddr.IPv6;
export type Cidr = [Ip, number];

export const CLASS_OF_RANGE: Record<RangeKind, AddressClass> = {
  loopback: 'loopback',
  // Linux and macOS connect 0.0.0.0 and :: to the machine itself.
  unspecified: 'loopback',
  private: 'private',
  shared: 'private',
  'link-local': 'link-local',
  documentation: 'reserved',
  multicast: 'reserved',
  reserved: 'reserved',
  public: 'public',
};

/** From IANA's IPv4 and IPv6 special-purpose registries (2025-04) and its IPv6 address space registry. */
const RANGES: Record<RangeKind, string> = {
  loopback: '127.0.0.0/8 ::1/128',
  unspecified: '0.0.0.0/32 ::/128',
  private: '10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7 fec0::/10',
  shared: '100.64.0.0/10',
  'link-local': '169.254.0.0/16 fe80::/10',
  documentation: '192.0.2.0/24 198.51.100.0/24 203.0.113.0/24 2001:db8::/32 3fff::/20',
  multicast: '224.0.0.0/4 ff00::/8',
  reserved: '0.0.0.0/8 192.0.0.0/24 192.88.99.0/24 198.18.0.0/15 240.0.0.0/4 2001::/23 ::/0',
  public: `0.0.0.0/0 192.0.0.9/32 192.0.0.10/32 2000::/3 2001:1::1/128 2001:1::2/128 2001:1::3/128 2001:3::/32
    2001:4:112::/48 2001:20::/28 2001:30::/28`,
};

const LONGEST_FIRST = Object.entries(RANGES)
  .flatMap(([kind, ranges]) =>
    ranges.split(/\s+/).map((text) => ({ kind: kind as RangeKind, text, cidr: ipaddr.parseCIDR(text) })),
  )
  .sort((a, b) => b.cidr[1] - a.cidr[1]);

export const inRange = (ip: Ip, cidr: Cidr): boolean => ip.kind() === cidr[0].kind() && ip.match(cidr);

export function rangeOf(ip: Ip): { kind: RangeKind; match?: string } {
  const range = LONGEST_FIRST.find(({ cidr }) => inRange(ip, cidr));
  if (!range) return { kind: 'reserved' };
  return range.kind === 'public' || range.cidr[1] === 0
    ? { kind: range.kind }
    : { kind: range.kind, match: range.text };
}

/** IPv6 ranges that carry an IPv4 address: the byte at which it starts, and a mask to undo. */
const EMBEDDINGS = [
  { name: 'mapped', range: '::ffff:0:0/96', at: 12, mask: 0 },
  { name: 'NAT64', range: '64:ff9b::/96', at: 12, mask: 0 },
  { name: 'compatible', range: '::/96', at: 12, mask: 0 },
  { name: '6to4', range: '2002::/16', at: 2, mask: 0 },
  { name: 'Teredo', range: '2001::/32', at: 12, mask: 0xff },
].map((row) => ({ ...row, cidr: ipaddr.parseCIDR(row.range) }));

export function embeddedIpv4(ip: Ip): Ip | undefined {
  const embedding = EMBEDDINGS.find(({ cidr }) => inRange(ip, cidr));
  if (!embedding || CLASS_OF_RANGE[rangeOf(ip).kind] === 'loopback') return undefined;
  const bytes = ip.toByteArray().slice(embedding.at, embedding.at + 4);
  return ipaddr.fromByteArray(bytes.map((byte) => byte ^ embedding.mask));
}
