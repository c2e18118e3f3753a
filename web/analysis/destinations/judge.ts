import type { Target } from './address.ts';
import { canonicalHost, classifyHost, isIp, isOrdinaryName, parseIp } from './classify.ts';
import type { Resolution } from './evidence.ts';
import { isUnder } from './names.ts';
import { type OwnNetwork, readIp, readNetwork } from './network.ts';
import { inRange } from './ranges.ts';
import { type Destination, isInternal, isWorse, type Knowledge, type LookUp, type Verdict } from './types.ts';

export type Judgement = Verdict &
  Pick<Destination, 'writtenClass' | 'spelling' | 'otherReading' | 'rebinding' | 'lookUp'>;

interface Answer {
  address: string;
  basis: 'trace' | 'hosts' | 'dns';
  reliable: boolean;
  step?: number;
}

/** Classifies each host once, from its text and all evidence. Evidence must be given before the first question. */
export class Judge {
  readonly #network: OwnNetwork;
  readonly #lookUps = new Map<string, LookUp>();
  readonly #answers = new Map<string, Map<string, Answer>>();
  readonly #judgements = new Map<string, Judgement>();

  constructor({ network, lookUps }: Knowledge) {
    this.#network = readNetwork(network);
    for (const lookUp of lookUps) {
      const name = canonicalHost(lookUp.name) ?? lookUp.name;
      this.#lookUps.set(name, lookUp);
      for (const address of lookUp.addresses.flatMap((text) => readIp(text) ?? [])) {
        // Half an answer can show that a name is internal, but not that it is public.
        this.#add(name, { address, basis: 'dns', reliable: !lookUp.failure });
      }
    }
  }

  addEvidence({ name, address, reliable }: Resolution, step: number): void {
    this.#add(name, { address, basis: 'trace', reliable, step });
  }

  #add(name: string, answer: Answer): void {
    const answers = this.#answers.get(name) ?? new Map<string, Answer>();
    const key = `${answer.basis} ${answer.reliable} ${answer.address}`;
    if (!answers.has(key)) this.#answers.set(name, answers.set(key, answer));
  }

  readonly isInternal = (written: string): boolean =>
    (!isOrdinaryName(written) || this.#mayRaise(written)) && isInternal(this.#host(written).class);

  #mayRaise(name: string): boolean {
    const { hosts, suffixes } = this.#network;
    return (
      suffixes.length > 0 || (hosts.size > 0 && hosts.has(name)) || (this.#answers.size > 0 && this.#answers.has(name))
    );
  }

  target({ written, other, local }: Target): Judgement {
    if (local) {
      return {
        host: written,
        class: 'local-file',
        basis: 'literal',
        reason: { kind: local },
        writtenClass: 'local-file',
      };
    }
    const one = this.#host(written);
    const two = other === undefined ? one : this.#host(other);
    if (one.host === two.host) return one;
    const [worse, better] = isWorse(two.class, one.class) ? [two, one] : [one, two];
    // A request that may have gone outside is not trusted as having stayed inside.
    const writtenClass = isInternal(better.writtenClass) ? worse.writtenClass : better.writtenClass;
    return { ...worse, writtenClass, otherReading: { host: better.host, class: better.class } };
  }

  #host(written: string): Judgement {
    let judgement = this.#judgements.get(written);
    if (!judgement) {
      judgement = this.#weigh(classifyWritten(written));
      if (isRespelled(written, judgement.host)) judgement.spelling = written;
      this.#judgements.set(written, judgement);
    }
    return judgement;
  }

  #weigh(written: Verdict): Judgement {
    const { host, basis, reason } = written;
    if (written.class === 'unresolved' && !this.#mayRaise(host) && !this.#lookUps.has(host)) {
      return { host, class: 'unresolved', basis, reason, writtenClass: 'unresolved' };
    }
    const own = (this.#network.hosts.get(host) ?? []).map(
      (address): Answer => ({ address, basis: 'hosts', reliable: true }),
    );
    const answers = [...(this.#answers.get(host)?.values() ?? []), ...own];
    const resolved = answers.map((answer) => this.#resolvedTo(host, answer));
    const settled = resolved.find((verdict, index) => verdict.class === 'public' && answers[index]?.reliable);
    const start = this.#inOwnNetwork(written.class === 'unresolved' ? (settled ?? written) : written);
    const verdict = resolved.reduce((worst, next) => (isWorse(next.class, worst.class) ? next : worst), start);
    const judgement: Judgement = { ...verdict, writtenClass: written.class };
    // A hosts file that overrides public DNS is the user's own doing.
    const seen = resolved.filter(({ reason }) => reason.through !== 'hosts').map((answer) => isInternal(answer.class));
    if (seen.includes(true) && seen.includes(false)) judgement.rebinding = true;
    if (this.#lookUps.has(host)) judgement.lookUp = this.#lookUps.get(host);
    return judgement;
  }

  #resolvedTo(host: string, { address, basis, step }: Answer): Verdict {
    const verdict = this.#inOwnNetwork(classifyHost(address));
    return { host, class: verdict.class, basis, reason: { ...verdict.reason, address, through: basis, step } };
  }

  #inOwnNetwork(verdict: Verdict): Verdict {
    const { host, reason } = verdict;
    const { ranges, suffixes } = this.#network;
    const ip = ranges.length > 0 && isWorse('private', verdict.class) ? parseIp(reason.address ?? host) : undefined;
    const range = ip && ranges.find(({ cidr }) => inRange(ip, cidr));
    if (range)
      return { host, class: 'private', basis: 'hosts', reason: { ...reason, kind: 'own-range', match: range.text } };
    const match =
      isWorse('internal-name', verdict.class) && !isIp(host) && suffixes.find((suffix) => isUnder(host, suffix));
    return match ? { host, class: 'internal-name', basis: 'hosts', reason: { kind: 'own-suffix', match } } : verdict;
  }
}

const isRespelled = (written: string, host: string): boolean =>
  written !== host && written.toLowerCase().replace(/^\[|[\].]$/g, '') !== host;

function classifyWritten(written: string): Verdict {
  // URL parsers refuse `0169.254.169.254`, as it is no octal number; clients that ignore leading zeros do not.
  const host = canonicalHost(written) ?? canonicalHost(written.replace(/\b0+(?=\d)/g, ''));
  if (host) return classifyHost(host);
  return { host: written, class: 'unresolved', basis: 'name', reason: { kind: 'unreadable' } };
}
