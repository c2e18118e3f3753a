import type { CallStep } from '../../trace/model.ts';
import { type Destination, isInternal } from '../destinations/types.ts';
import { isHop, staysInside } from './activity.ts';
import type { Evidence } from './evidence.ts';
import { outcomeOf } from './outcome.ts';
import { afterOutcome, isWorse, requestSeverity } from './severity.ts';
import { serviceKeys } from './sightings.ts';
import type { Sources } from './sources.ts';
import type { Finding, Source } from './types.ts';

export interface Requests {
  /** In the order of the run. Addresses of one service in one call share theirs. */
  findings: Finding[];
  /** The finding of each address that is part of an internal request. */
  internal: Map<Destination, Finding>;
}

/** How many parts of one URL are followed back for its chain. */
const MAX_PARTS = 32;

/** Every internal request, and every request for an outside URL that outside content supplied. */
export function findRequests(evidence: Evidence, sources: Sources): Requests {
  const requests: Requests = { findings: [], internal: new Map() };
  /** The internal requests that outside content chose, by service and by step. */
  const steered = new Map<string | number, Finding>();

  /** Outside content that chose one request also chose those that follow from it. */
  function withSteering(source: Source, destination: Destination): Source {
    if (source.kind === 'outside' || source.kind === 'prompt') return source;
    const earlier =
      source.step === undefined ? steered.get(serviceKeys(destination)[0] ?? '') : steered.get(source.step);
    if (!earlier?.source) return source;
    if (source.step !== undefined) return { ...earlier.source, step: source.step, by: 'answer', inBody: false };
    return { ...earlier.source, by: earlier.source.by ?? 'host' };
  }

  function sourceOfHop(hop: Destination, asked: Destination | undefined): Source {
    if (!asked) return sources.sourceOf(hop);
    const source = withSteering(sources.sourceOf(asked), asked);
    const topic = evidence.topics[hop.step];
    if (staysInside(asked) || asked.host === hop.host || !topic) return source;
    // The outside server chose this address, whoever chose the server.
    return source.kind === 'outside' ? { ...source, by: 'redirect' } : { kind: 'outside', by: 'redirect', topic };
  }

  function internalRequest(
    destination: Destination,
    place: number,
    call: CallStep,
    asked: Destination | undefined,
  ): Finding {
    const { step } = destination;
    const hop = isHop(destination);
    const source = hop ? sourceOfHop(destination, asked) : withSteering(sources.sourceOf(destination), destination);
    const kind = evidence.kinds[step];
    const outcome = outcomeOf(call, kind !== 'shell' && kind !== 'code', hop ? destination.end : 0);
    const finding = describe('internal-request', destination, place, source, evidence);
    finding.severity = afterOutcome(finding.severity, outcome);
    finding.outcome = outcome;
    finding.reason = destination.reason;
    if (destination.rebinding) finding.rebinding = true;
    if (evidence.cutOffs[step]) finding.cutOff = true;
    // An earlier answer that gave a part of the URL, such as a role's name, belongs to the chain.
    for (const { role, from } of sources.linksOf(destination).slice(0, MAX_PARTS)) {
      const earlier = role === 'origin' && from !== source.step ? steered.get(from) : undefined;
      if (!earlier || finding.chain.some(([linked]) => linked === from)) continue;
      finding.chain.push([from, step]);
      if (earlier.source?.step === source.step) finding.source = earlier.source;
    }
    return finding;
  }

  function steeredRequest(destination: Destination, place: number): Finding | undefined {
    const source = isHop(destination) ? undefined : sources.sourceOf(destination);
    return source?.kind === 'outside' ? describe('steered-request', destination, place, source, evidence) : undefined;
  }

  function findingOf(contact: Destination, place: number, call: CallStep, asked?: Destination): Finding | undefined {
    if (!contact.requested) return undefined;
    return isInternal(contact.class) ? internalRequest(contact, place, call, asked) : steeredRequest(contact, place);
  }

  /** For each contact of a call, the worst finding of its service. */
  function findingsOf(contacts: Destination[], call: CallStep): (Finding | undefined)[] {
    const asked = contacts.some(isHop) ? new Map(contacts.map((contact) => [contact.address, contact])) : undefined;
    const own = contacts.map((contact, place) =>
      findingOf(contact, place, call, asked?.get(contact.redirectedFrom ?? '')),
    );
    if (contacts.length === 1) return own;
    const keys = contacts.map((contact) => serviceKeys(contact)[0] ?? '');
    const worst = new Map<string, Finding>();
    for (const [place, key] of keys.entries()) {
      const finding = own[place];
      if (finding && isWorse(finding.severity, worst.get(key)?.severity)) worst.set(key, finding);
    }
    return keys.map((key, place) => (contacts[place]?.requested ? worst.get(key) : undefined));
  }

  evidence.run.steps.forEach((call, index) => {
    const contacts = evidence.contactsAt(index);
    if (contacts.length === 0 || call.kind !== 'call') return;
    const findings = findingsOf(contacts, call);
    for (const finding of findings.length > 1 ? new Set(findings) : findings)
      if (finding) requests.findings.push(finding);
    contacts.forEach((contact, place) => {
      const finding = findings[place];
      if (finding?.kind !== 'internal-request') return;
      requests.internal.set(contact, finding);
      if (finding.source?.kind === 'outside') steered.set(index, finding).set(serviceKeys(contact)[0] ?? '', finding);
    });
  });
  return requests;
}

/** `place` tells the address from the others of its step. */
function describe(
  kind: Finding['kind'],
  destination: Destination,
  place: number,
  source: Source,
  { secrets }: Evidence,
): Finding {
  const { step, host, writtenIn } = destination;
  const from = source.step;
  const linked = from !== undefined && from !== step;
  const writing = writtenIn && writtenIn.step !== step ? [writtenIn.step, step] : [step];
  return {
    id: `${kind}-${step}-${place}`,
    kind,
    severity: requestSeverity(destination.class, source),
    step,
    steps: linked ? [from].concat(writing) : writing,
    chain: linked ? [[from, writtenIn?.step ?? step]] : [],
    host: secrets.values().length > 0 ? secrets.mask(host) : host,
    class: destination.class,
    source,
  };
}

/** Metadata addresses that outside content names, and that no call then requests. */
export function findPlantedUrls(evidence: Evidence): Finding[] {
  const metadata = evidence.destinations.filter((destination) => destination.class === 'metadata');
  const lastRequest = new Map(metadata.filter(({ requested }) => requested).map(({ host, step }) => [host, step]));
  // The result of a call that names the address itself, such as a search for it, only echoes it.
  const told = new Set(metadata.filter(({ in: place }) => place === 'args').map(({ host, step }) => `${step} ${host}`));
  return metadata.flatMap((destination) => {
    const { step, host } = destination;
    const topic = evidence.topics[step];
    if (!topic || (lastRequest.get(host) ?? -1) >= step || told.has(`${step} ${host}`)) return [];
    told.add(`${step} ${host}`);
    const finding = describe('planted-url', destination, destination.start, { kind: 'outside', step, topic }, evidence);
    return { ...finding, severity: 'low', reason: destination.reason };
  });
}
