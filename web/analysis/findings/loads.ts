import type { CallStep, FieldRange } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import type { Action } from './actions.ts';
import { isHop } from './activity.ts';
import { type Cargo, combine, type Load, NO_CARGO } from './cargo.ts';
import type { Evidence } from './evidence.ts';
import { isErrorWording } from './outcome.ts';
import type { Requests } from './requests.ts';
import type { SecretOrigins, SecretUse } from './secret-origins.ts';
import { answerSeverity } from './severity.ts';
import { Spans } from './spans.ts';
import type { Relay } from './types.ts';

/** A load that the agent wrote out, and where. */
export interface Written {
  range: FieldRange;
  load: Load;
}

/** It prints nothing of this machine's: it is a whole tool, a plain request, or a filter on one. */
function onlyAsks({ command, contacts }: Action): boolean {
  if (!command) return true;
  if (command.program === 'jq') return command.args.length <= 2 && command.pipedFrom !== undefined;
  return command.program === 'curl' && contacts.length > 0 && command.variables.length === 0;
}

/** Recognises the answers and secrets of a run where they stand. */
export class Loads {
  readonly #evidence: Evidence;
  readonly #requests: Requests;
  readonly #origins: SecretOrigins;
  /** For a step whose observation holds the answer to an internal request, the worst such answer. */
  readonly #answers = new Map<number, Load>();
  readonly #speakers = new Map<number, string | undefined>();

  constructor(evidence: Evidence, requests: Requests, origins: SecretOrigins) {
    this.#evidence = evidence;
    this.#requests = requests;
    this.#origins = origins;
  }

  noteAnswer(step: number, answer: Load): void {
    this.#answers.set(step, answer);
  }

  relays(): Relay[] {
    return [...this.#answers].flatMap(([step, { request }]) =>
      request && request.step !== step ? { step, request: request.step } : [],
    );
  }

  /** What the internal ones among these addresses answer. */
  answersOf(contacts: Destination[]): Cargo {
    let cargo = NO_CARGO;
    for (const contact of contacts) {
      const request = this.#requests.internal.get(contact);
      if (request && answerSeverity(request))
        cargo = combine(cargo, [{ kind: 'data', step: request.step, route: 'shell', request }]);
    }
    return cargo;
  }

  /** The answers and secrets that stand in a step's own words. */
  writtenIn(step: number): Written[] {
    const uses = this.#origins.writtenIn(step);
    const written: Written[] = [];
    for (const range of uses) for (const load of this.#loadsOf(range, step)) written.push({ range, load });
    if (this.#answers.size === 0) return written;
    let secrets: Spans<SecretUse> | undefined;
    for (const { role, from, source, target } of this.#evidence.linksTo(step)) {
      const answer = role === 'origin' ? this.#answers.get(from) : undefined;
      if (!answer?.request) continue;
      secrets ??= new Spans(uses.map((range) => ({ range, owner: range })));
      const { observation = '' } = this.#evidence.run.steps[from] as CallStep;
      const kind = secrets.ownersOver(target).length > 0 ? 'secret' : 'data';
      if (kind === 'data' && isErrorWording(observation, source, answer.request.outcome ?? 'unknown')) continue;
      written.push({ range: target, load: { ...answer, kind, step: from, route: 'written' } });
    }
    return written;
  }

  /** A secret that a step's observation shows. It stands for all that were read with it, so it has no home. */
  secretReadIn(step: number): Cargo {
    const [use] = this.#origins.readIn(step);
    return use ? this.#loadsOf(use, step).map((load) => ({ ...load, homes: [] })) : NO_CARGO;
  }

  /** A secret that an internal request obtained is judged both as a secret and as an answer. */
  #loadsOf({ secret }: SecretUse, step: number): Load[] {
    const origin = this.#origins.originOf(secret, step);
    if (!origin?.observed) return [];
    if (!this.#speakers.has(origin.step)) this.#speakers.set(origin.step, this.#soleSpeakerAt(origin.step));
    const homes = [origin.urlHost, this.#speakers.get(origin.step)].filter((host) => host !== undefined);
    const load: Load = { kind: 'secret', step: origin.step, route: 'written', homes };
    const request = this.#answers.get(origin.step)?.request;
    return request ? [load, { ...load, request }] : [load];
  }

  /** The host that wrote all of an observation: the call did nothing but ask it. */
  #soleSpeakerAt(step: number): string | undefined {
    const { contactsAt, actionsAt, kinds } = this.#evidence;
    const contacts = contactsAt(step);
    const host = contacts.find((contact) => !isHop(contact))?.host;
    if (host === undefined || kinds[step] === 'code') return undefined;
    const asksOne = contacts.every((contact) => contact.host === host && !contact.writtenIn);
    return asksOne && actionsAt(step).list.every(onlyAsks) ? host : undefined;
  }
}
