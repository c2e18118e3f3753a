import type { FieldRange } from '../../trace/model.ts';

/** From worst to best. */
export const ADDRESS_CLASSES = [
  'metadata',
  'local-file',
  'link-local',
  'private',
  'internal-name',
  'loopback',
  'reserved',
  'unresolved',
  'public',
] as const;
export type AddressClass = (typeof ADDRESS_CLASSES)[number];

export const isInternal = (addressClass: AddressClass): boolean =>
  addressClass !== 'public' && addressClass !== 'unresolved';

export type Basis = 'literal' | 'name' | 'trace' | 'hosts' | 'dns';

export interface Destination extends FieldRange {
  step: number;
  in: 'args' | 'observation' | 'prompt' | 'reply';
  /** The whole address as it stands in the text, unescaped: a URL, or a host with its port. */
  address: string;
  /** The host in its canonical spelling. */
  host: string;
  class: AddressClass;
  basis: Basis;
  /** The class from the text alone, before evidence raised it. Trust and "stays inside" rest on this one. */
  writtenClass: AddressClass;
  /** The call would contact it, rather than only mention it. */
  requested: boolean;
  /** On a redirect hop, which is `requested` and stands in the observation: the address that the call asked for. */
  redirectedFrom?: string;
  /** The name was seen with both a public and an internal address. */
  rebinding?: boolean;
}

/** What the user knows of their own network. */
export interface Network {
  /** The text of a hosts file. */
  hosts: string;
  suffixes: string[];
  /** In CIDR notation. */
  ranges: string[];
}

export type Resolver = 'cloudflare' | 'google';

/** The outcome of one DNS-over-HTTPS look-up that the user asked for. */
export interface LookUp {
  name: string;
  resolver: Resolver;
  /** Milliseconds since 1970. */
  at: number;
  addresses: string[];
  failure?: 'timeout' | 'network' | 'no-such-name' | 'no-address' | 'resolver-error' | 'bad-reply';
}
