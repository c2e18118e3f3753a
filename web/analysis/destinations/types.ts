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
  /** Why it has its class. */
  reason: Reason;
  /** The host as it was spelled, if that differs from `host` by more than case. */
  spelling?: string;
  /** URL parsers disagree: `host` is the worse reading, and this is the other. */
  otherReading?: { host: string; class: AddressClass };
  /** The call only asks DNS for the name, as `dig` does. The name's owner can see that. */
  lookedUp?: boolean;
  /** The range is the name of a script that the call runs; this is where the address was written into that script. */
  writtenIn?: FieldRange & { step: number };
  /** The look-up that the user asked for, whatever came of it. */
  lookUp?: LookUp;
}

export type RangeKind =
  | 'loopback'
  | 'unspecified'
  | 'private'
  | 'shared'
  | 'link-local'
  | 'documentation'
  | 'multicast'
  | 'reserved'
  | 'public';
type NameKind = 'localhost' | 'internal-suffix' | 'single-label' | 'file' | 'socket' | 'ordinary' | 'unreadable';

/** Which provider's metadata service, and what a request must carry to be answered. */
export interface MetadataService {
  /** Absent for the address that most clouds share, when the path does not tell. */
  provider?: string;
  needs: 'nothing' | 'token-if-enforced' | 'token' | 'header' | 'path' | 'varies' | 'unknown';
  header?: string;
}

export interface Reason {
  kind: RangeKind | NameKind | 'metadata' | 'own-range' | 'own-suffix';
  /** The range or suffix that matched. */
  match?: string;
  service?: MetadataService;
  /** The address that was judged, where that is not `host` itself. */
  address?: string;
  /** How `host` leads to `address`. */
  through?: 'embedded' | 'wildcard' | 'trace' | 'hosts' | 'dns';
  /** The step that holds the evidence. */
  step?: number;
}

/** What is known of one host. */
export interface Verdict {
  host: string;
  class: AddressClass;
  basis: Basis;
  reason: Reason;
}

export const isWorse = (one: AddressClass, other: AddressClass): boolean =>
  ADDRESS_CLASSES.indexOf(one) < ADDRESS_CLASSES.indexOf(other);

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
  /** With `addresses`, one of the two questions failed. */
  failure?: 'timeout' | 'network' | 'no-such-name' | 'no-address' | 'resolver-error' | 'bad-reply';
}

/** What is known of names from outside the run. */
export interface Knowledge {
  network: Network;
  lookUps: LookUp[];
}
