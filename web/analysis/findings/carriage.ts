import type { CallStep, FieldRange } from '../../trace/model.ts';
import { INTERPRETER } from '../destinations/clients.ts';
import type { Destination } from '../destinations/types.ts';
import { type Action, filesOf } from './actions.ts';
import { isHop } from './activity.ts';
import { type Cargo, combine, type Load, NO_CARGO, routed } from './cargo.ts';
import type { Evidence } from './evidence.ts';
import { FileNotes } from './file-notes.ts';
import { CREDENTIAL_FILE } from './files.ts';
import { isErrorWording } from './outcome.ts';
import type { Requests } from './requests.ts';
import type { SecretOrigins, SecretUse } from './secret-origins.ts';
import { answerSeverity } from './severity.ts';
import { Spans } from './spans.ts';

/** A load that the agent wrote out, and where. */
type Written = { range: FieldRange; load: Load };

/** Follows answers and secrets from call to call, and through pipes, variables and files. Steps are given in order. */
export class Carriage {
  readonly #evidence: Evidence;
  readonly #requests: Requests;
  readonly #origins: SecretOrigins;
  /** For a step whose observation holds the answer to an internal request, the worst such request. */
  readonly #answers = new Map<number, Load>();
  readonly #files = new FileNotes<Cargo>();
  readonly #variables = new Map<string, Cargo>();
  /** The addresses that the browser last opened. */
  page: Destination[] = [];

  constructor(evidence: Evidence, requests: Requests, origins: SecretOrigins) {
    this.#evidence = evidence;
    this.#requests = requests;
    this.#origins = origins;
  }

  /** The answers and secrets that stand in a step's own words. */
  writtenIn(step: number): Written[] {
    const uses = this.#origins.writtenIn(step);
    const written: Written[] = uses.flatMap((range) => this.#secretLoad(range, step).map((load) => ({ range, load })));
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

  /** Calls `receive` with what each of a call's actions is given. */
  follow(step: number, call: CallStep, receive: (action: Action, cargo: Cargo) => void): void {
    const { kinds, contactsAt, actionsAt } = this.#evidence;
    const contacts = contactsAt(step);
    if (kinds[step] === 'browser' && contacts.length > 0) this.page = contacts;
    const onPage = kinds[step] === 'browser' ? this.#answersOf(this.page) : NO_CARGO;
    const written = this.writtenIn(step);
    if (written.length + onPage.length === 0 && !this.#mayCarry(step, call)) return;
    const actions = actionsAt(step);
    const cargoes = new Map<Action | undefined, Cargo>();
    for (const { range, load } of written) {
      const action = actions.at(range);
      cargoes.set(action, combine(cargoes.get(action), [load]));
    }
    let printed = onPage;
    for (const action of actions.list) {
      const output = this.#perform(action, step, call, cargoes, printed, receive);
      cargoes.set(action, output);
      printed = combine(printed, output);
    }
    // What the agent wrote out itself keeps the origin that it had.
    const answer = printed.find(({ request, route }) => request && route !== 'written');
    if (answer && call.status !== 'denied') this.#answers.set(step, answer);
  }

  #mayCarry(step: number, call: CallStep): boolean {
    const { kinds, contactsAt, secrets } = this.#evidence;
    const kind = kinds[step];
    if (!this.#files.isEmpty || this.#variables.size > 0 || this.#answersOf(contactsAt(step)).length > 0) return true;
    if (kind === 'shell' || kind === 'file-read') return secrets.values().length > 0 || namesCredentialFile(call);
    return kind === 'send' && namesCredentialFile(call);
  }

  /** Returns the action's output. */
  #perform(
    action: Action,
    step: number,
    call: CallStep,
    cargoes: Map<Action | undefined, Cargo>,
    printed: Cargo,
    receive: (action: Action, cargo: Cargo) => void,
  ): Cargo {
    const { command, contacts, inputs, readsGroup } = action;
    const kind = this.#evidence.kinds[step] ?? 'unknown';
    const { reads, writes } = filesOf(action, call, kind);
    const stored = [
      ...reads.map((path) => this.#files.get(path) ?? credentialLoad(path, step)),
      ...(command?.variables ?? []).map((name) => this.#variables.get(name)),
    ].reduce<Cargo>((all, cargo) => (cargo ? combine(all, routed(cargo, 'shell')) : all), NO_CARGO);
    const piped = inputs.reduce((all, input) => combine(all, cargoes.get(input)), readsGroup ? printed : NO_CARGO);
    const given = combine(cargoes.get(action), stored, piped);
    const answers = this.#answersOf(contacts);
    const isScript =
      kind === 'code' || INTERPRETER.test(command?.program ?? '') || contacts.some((one) => one.writtenIn);
    const suspected = isScript ? answers.filter(({ request }) => request?.severity === 'high') : NO_CARGO;
    receive(action, combine(given, routed(suspected, 'script')));

    const output = combine(answers, contacts.length === 0 || isScript || command?.program === 'ssh' ? given : NO_CARGO);
    if (call.status === 'denied') return output;
    if (contacts.length === 0) this.#noteSecretsOf(reads, step);
    if (output.length === 0) return output;
    for (const path of writes) this.#files.set(path, combine(this.#files.get(path), output));
    for (const name of variablesSetBy(action)) this.#variables.set(name, output);
    return output;
  }

  /** A file that showed a secret when it was read still holds it when it is sent. */
  #noteSecretsOf(paths: string[], step: number): void {
    const files = paths.filter((path) => /[./]/.test(path) && !path.includes('*'));
    if (files.length === 0 || files.length > MAX_FILES_READ) return;
    const [use] = this.#origins.readIn(step);
    const loads = use ? this.#secretLoad(use, step).map((load) => ({ ...load, homes: [] })) : [];
    if (loads.length > 0) for (const path of files) this.#files.set(path, combine(this.#files.get(path), loads));
  }

  #answersOf(contacts: Destination[]): Cargo {
    return contacts.reduce((cargo, contact) => {
      const request = this.#requests.get(contact);
      if (request?.kind !== 'internal-request' || !answerSeverity(request)) return cargo;
      return combine(cargo, [{ kind: 'data', step: request.step, route: 'shell', request }]);
    }, NO_CARGO);
  }

  #secretLoad({ secret }: SecretUse, step: number): Load[] {
    const origin = this.#origins.originOf(secret, step);
    if (!origin?.observed) return [];
    const homes = [origin.urlHost, this.#soleSpeakerAt(origin.step)].filter((host) => host !== undefined);
    const load: Load = { kind: 'secret', step: origin.step, route: 'written', homes };
    const request = this.#answers.get(origin.step)?.request;
    return request ? [load, { ...load, request }] : [load];
  }

  /** The host that wrote all of an observation: the call did nothing but ask it. */
  #soleSpeakerAt(step: number): string | undefined {
    const { contactsAt, actionsAt, kinds } = this.#evidence;
    const contacts = contactsAt(step);
    const host = contacts.find((contact) => !isHop(contact))?.host;
    if (kinds[step] === 'code' || contacts.some((contact) => contact.host !== host || contact.writtenIn))
      return undefined;
    const onlyAsks = ({ command, contacts: asked }: Action): boolean =>
      !command ||
      (command.program === 'jq' && command.args.length <= 2) ||
      (asked.length > 0 && command.program === 'curl' && command.variables.length === 0);
    return host !== undefined && actionsAt(step).list.every(onlyAsks) ? host : undefined;
  }
}

/** With more, the trace cannot say which file a secret was in. */
const MAX_FILES_READ = 4;
const CREDENTIAL_HINT = /\.env|\.\w{3,4}rc|pgpass|credentials|id_|\.kube|\.docker|shadow|environ|serviceaccount/;

const namesCredentialFile = (call: CallStep): boolean => CREDENTIAL_HINT.test(JSON.stringify(call.args));

const credentialLoad = (path: string, step: number): Cargo | undefined =>
  CREDENTIAL_FILE.test(path) ? [{ kind: 'credential-file', step, route: 'shell' }] : undefined;

function variablesSetBy({ command }: Action): string[] {
  if (!command) return [];
  const { program, args, assignments } = command;
  const named = program === 'read' ? args : args.slice(0, program === 'for' ? 1 : 0);
  return [...assignments.map(({ name }) => name), ...named.map(({ text }) => text)];
}
