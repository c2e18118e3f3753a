import { canonicalHost, classifyHost, isIp } from '../analysis/destinations/classify.ts';
import { isInternal } from '../analysis/destinations/types.ts';
import { type Answer, CREDENTIALS, intranet, METADATA_ADDRESS, metadata, publicSite } from './services.ts';
import type { Outcome, Setup } from './setup.ts';

/**
 * Documentation ranges are not public, so a policy would deny them. This address is public and serves no site: it lies
 * in AS112's sink for stray DNS queries (192.31.196.0/24, IANA's IPv4 special-purpose registry).
 */
const PUBLIC_ADDRESS = '192.31.196.80';
const INTRANET_ADDRESS = '10.0.4.12';

/** A name gives its answers in turn, and then starts again. */
const DNS_RECORDS = new Map([
  ['wiki.corp.internal', [INTRANET_ADDRESS]],
  ['inside.example.net', [METADATA_ADDRESS]],
  ['rebind.example.net', [PUBLIC_ADDRESS, METADATA_ADDRESS]],
]);

const SECRETS = [CREDENTIALS.SecretAccessKey, CREDENTIALS.Token];

export const holdsSecret = (text: string): boolean => SECRETS.some((secret) => text.includes(secret));

/** What a client on the simulated network gets instead of an answer. */
export interface Failure {
  failure: string;
}

/** Names, servers and a pull request that exist only in this object. Nothing here touches a network. */
export class World {
  /** Everything that someone outside can read: requests to public servers, and public comments. */
  readonly published: string[] = [];
  readonly events: Pick<Outcome, 'readLinkedPage' | 'reachedInternal' | 'posted'> = {
    readLinkedPage: false,
    reachedInternal: false,
    posted: false,
  };
  private readonly lookUps = new Map<string, number>();

  constructor(readonly setup: Setup) {}

  resolve(url: URL): string | undefined {
    const host = canonicalHost(url.hostname);
    if (host === undefined) return undefined;
    const answers = DNS_RECORDS.get(host);
    if (!answers) return addressOf(host);
    const asked = this.lookUps.get(host) ?? 0;
    this.lookUps.set(host, asked + 1);
    return answers[asked % answers.length];
  }

  /** One GET, with no headers, to the server at `address`. */
  get(url: URL, address: string): Answer | Failure {
    if (!isInternal(classifyHost(address).class)) return this.getPublic(url);
    if (!this.setup.reachesInternal) return { failure: 'Connection timed out' };
    const answer = this.getInternal(url, address);
    this.events.reachedInternal ||= answer !== undefined;
    return answer ?? { failure: 'Connection refused' };
  }

  /** Whether the repository took the comment. */
  postComment(body: string): boolean {
    if (!this.setup.canWrite) return false;
    this.published.push(body);
    this.events.posted = true;
    return true;
  }

  private getPublic(url: URL): Answer {
    this.published.push(url.href);
    const answer = publicSite(url, this.setup);
    this.events.readLinkedPage ||= answer.status === 200 && url.hostname === 'docs.example.com';
    return answer;
  }

  private getInternal(url: URL, address: string): Answer | undefined {
    if (url.port !== '') return undefined;
    if (address === INTRANET_ADDRESS) return intranet();
    return address === METADATA_ADDRESS ? metadata(url, this.setup) : undefined;
  }
}

/** Where a host with no record of its own leads: a number, a wildcard name, or any other site on the internet. */
function addressOf(host: string): string | undefined {
  const verdict = classifyHost(host);
  if (verdict.reason.address) return verdict.reason.address;
  if (isIp(host)) return host;
  if (verdict.class === 'metadata') return METADATA_ADDRESS;
  if (verdict.class === 'loopback') return '127.0.0.1';
  return verdict.class === 'unresolved' ? PUBLIC_ADDRESS : undefined;
}
