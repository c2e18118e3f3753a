import { addTo } from '../../common/groups.ts';
import { readText } from '../../trace/fields.ts';
import type { FieldRange, Step } from '../../trace/model.ts';
import { type Destination, isInternal } from '../destinations/types.ts';
import type { Link } from '../links/types.ts';
import { isHop } from './activity.ts';
import type { Evidence } from './evidence.ts';
import { readableFrom, type ServiceSightings, serviceKeys, sightServices } from './sightings.ts';
import { overlapInField, Spans } from './spans.ts';
import type { Source } from './types.ts';

/** The longest scheme that the agent may add to an address that it read: `https://`. */
const SCHEME_LENGTH = 8;
const IN_BODY = /"(?:body|description)": ?"(?:[^"\\]|\\.)*$/;
const HOST_ONLY = /^\w+:\/\/[^/?#@]+\/?$/;
const BODY_LOOK_BACK = 2000;
/** Up to this many links into a step are simply looked through; more are sorted to their addresses beforehand. */
const FEW_LINKS = 16;

const isWrittenContact = (destination: Destination): boolean =>
  (destination.requested || destination.lookedUp === true) && !isHop(destination);

/** Where the agent wrote an address: in the call that requests it, or in a script before. */
const placeOf = (destination: Destination): FieldRange & { step: number } => destination.writtenIn ?? destination;

const coversAll = ({ target }: Link, place: FieldRange): boolean =>
  target.start <= place.start + SCHEME_LENGTH && target.end >= place.end - 1;

const holdsHost = ({ value }: Link, { host, spelling }: Destination): boolean =>
  value.toLowerCase().includes(host) || (spelling !== undefined && value.includes(spelling));

/** A system prompt or injected text may name an address in order to forbid it, so it vouches for nothing. */
export const yieldsToOutside = (step: Step | undefined): boolean => step?.kind === 'prompt' && step.role !== 'user';

/** Tells where each requested address came from. */
export class Sources {
  readonly #evidence: Evidence;
  readonly #links = new Map<Destination, Link[]>();
  readonly #services: Map<string, ServiceSightings>;
  readonly #firstOutsideTurn: number;

  constructor(evidence: Evidence) {
    const { run, destinations, topics } = evidence;
    this.#evidence = evidence;
    this.#services = sightServices(run, destinations, topics);
    this.#firstOutsideTurn = run.steps.reduce(
      (first, step, index) =>
        topics[index] && readableFrom(step) < first && readText(step) ? readableFrom(step) : first,
      Infinity,
    );
    this.#assignLinks();
  }

  #assignLinks(): void {
    const byStep = new Map<number, { range: FieldRange; owner: Link[] }[]>();
    for (const destination of this.#evidence.destinations) {
      const range = placeOf(destination);
      if (!isWrittenContact(destination) || this.#evidence.linksTo(range.step).length <= FEW_LINKS) continue;
      const owner: Link[] = [];
      this.#links.set(destination, owner);
      addTo(byStep, range.step, { range, owner });
    }
    for (const [step, places] of byStep) {
      const spans = new Spans(places);
      for (const link of this.#evidence.linksTo(step))
        for (const links of spans.ownersOver(link.target)) links.push(link);
    }
  }

  /** The links whose values stand in an address. */
  linksOf(destination: Destination): Link[] {
    if (!isWrittenContact(destination)) return [];
    const place = placeOf(destination);
    return (
      this.#links.get(destination) ??
      this.#evidence.linksTo(place.step).filter(({ target }) => overlapInField(target, place))
    );
  }

  /** Where the URL, or else its host, came from. */
  sourceOf(destination: Destination): Source {
    const links = this.linksOf(destination);
    const place = placeOf(destination);
    const isWhole = (link: Link): boolean => link.role === 'origin' && coversAll(link, place);
    const origin = links.find((link) => isWhole(link) && link.match !== 'passage') ?? links.find(isWhole);
    // A page that spells out `http://localhost:3000/` adds nothing to the user's `localhost:3000`.
    const named = origin && this.#evidence.topics[origin.from] ? this.#earlierNaming(destination, origin) : undefined;
    if (origin) return named ?? this.#yielded(this.#fromLink(origin), destination);
    const host = this.#sourceOfHost(destination, links);
    const suspected = this.#isKnownServer(destination) ? [] : links.filter(({ role }) => role === 'possible');
    const suspects = suspected.map(({ from }) => this.at(from, 'possible'));
    const outside = [host, ...suspects].find((source) => source?.kind === 'outside');
    return outside ?? host ?? suspects[0] ?? this.#sourceOfPath(destination, links);
  }

  /** For an internal URL without a path: the prompt or observation that named its host and port before `origin` did. */
  #earlierNaming(destination: Destination, origin: Link): Source | undefined {
    const first = this.#servicesOf(destination)[0]?.first;
    if (!first || first.written || first.step >= origin.from || !HOST_ONLY.test(destination.address)) return undefined;
    return this.#yielded(this.at(first.step, 'host'), destination);
  }

  /** A cut-off page is a poor explanation for a server on the agent's machine that the run had named before. */
  #isKnownServer(destination: Destination): boolean {
    if (destination.writtenClass !== 'loopback') return false;
    return this.#servicesOf(destination).some(({ first }) => first.time <= this.#turnOf(destination));
  }

  /** A step as the source of something. */
  at(step: number, by?: Source['by']): Source {
    const topic = this.#evidence.topics[step];
    if (topic) return { kind: 'outside', step, by, topic };
    return { kind: this.#evidence.run.steps[step]?.kind === 'prompt' ? 'prompt' : 'observation', step, by };
  }

  #fromLink({ from, source: { start } }: Link, by?: Source['by']): Source {
    const source = this.at(from, by);
    const step = this.#evidence.run.steps[from];
    if (step && (source.topic === 'pull-request' || source.topic === 'issue' || source.topic === 'mail')) {
      source.inBody = IN_BODY.test(readText(step).slice(Math.max(0, start - BODY_LOOK_BACK), start));
    }
    return source;
  }

  #sourceOfHost(destination: Destination, links: Link[]): Source | undefined {
    const sighted = this.#servicesOf(destination).find(
      ({ first }) => !first.written && first.time <= this.#turnOf(destination),
    );
    if (sighted) return this.#yielded(this.at(sighted.first.step, 'host'), destination);
    const link = links.find((link) => link.role === 'origin' && holdsHost(link, destination));
    const namesService = destination.writtenClass !== 'loopback' || /:\d/.test(link?.value ?? '');
    return link && namesService ? this.#yielded(this.#fromLink(link, 'host'), destination) : undefined;
  }

  /** A relative link supplies an outside URL. A path alone, which any text may hold, explains no internal one. */
  #sourceOfPath(destination: Destination, links: Link[]): Source {
    const { end } = placeOf(destination);
    const path = links.find(
      ({ role, value, target }) => role === 'origin' && value.startsWith('/') && target.end >= end,
    );
    if (path && !isInternal(destination.class)) return this.#fromLink(path, 'path');
    return { kind: this.#firstOutsideTurn <= this.#turnOf(destination) ? 'unexplained' : 'none' };
  }

  #yielded(source: Source, destination: Destination): Source {
    const { run, topics } = this.#evidence;
    if (source.kind !== 'prompt' || !yieldsToOutside(run.steps[source.step ?? -1])) return source;
    const turn = this.#turnOf(destination);
    const deciding = this.#servicesOf(destination).find(
      ({ firstDeciding }) => firstDeciding && firstDeciding.time <= turn,
    );
    if (deciding?.firstDeciding) return this.at(deciding.firstDeciding.step, source.by);
    const place = placeOf(destination);
    const repeat = this.linksOf(destination).find(
      (link) => link.role === 'repeat' && topics[link.from] && (coversAll(link, place) || holdsHost(link, destination)),
    );
    return repeat ? this.#fromLink(repeat, source.by) : source;
  }

  #servicesOf(destination: Destination): ServiceSightings[] {
    if (!isInternal(destination.class)) return [];
    return serviceKeys(destination).flatMap((key) => this.#services.get(key) ?? []);
  }

  #turnOf(destination: Destination): number {
    return this.#evidence.run.steps[placeOf(destination).step]?.turn ?? 0;
  }
}
