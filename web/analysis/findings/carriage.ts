import { writtenFields } from '../../trace/fields.ts';
import type { CallStep } from '../../trace/model.ts';
import { INTERPRETER } from '../destinations/clients.ts';
import type { Destination } from '../destinations/types.ts';
import { mayHoldCommand } from '../shell/commands.ts';
import type { ShellCommand } from '../shell/types.ts';
import { type Action, filesOf } from './actions.ts';
import { leadsOutside } from './activity.ts';
import { type Cargo, combine, NO_CARGO, routed } from './cargo.ts';
import type { Evidence } from './evidence.ts';
import { FileNotes } from './file-notes.ts';
import { CREDENTIAL_FILE, copyTargetOf, isPathLike, removedBy, takesFolders, WORK_TREE } from './files.ts';
import { Folders } from './folders.ts';
import type { Loads } from './loads.ts';

/** With more, the trace cannot say which file a secret was in. */
const MAX_FILES_READ = 4;
/** Every `CREDENTIAL_FILE` holds one of these, which spares parsing most commands. */
const CREDENTIAL_HINT =
  /\.env|env ?[|>)`]|\.\w{3,4}rc|pgpass|credentials|id_|\.kube|\.docker|shadow|environ|serviceaccount/;

/** Outside a command, a file is read only if a whole argument is its path. */
const mayNameCredentials = (call: CallStep, kind: 'shell' | 'send'): boolean =>
  writtenFields(call).some(
    (field) =>
      ((kind === 'shell' && mayHoldCommand(field)) || isPathLike(field.text)) && CREDENTIAL_HINT.test(field.text),
  );

const credentialsIn = (path: string, step: number): Cargo | undefined =>
  CREDENTIAL_FILE.test(path) ? [{ kind: 'credential-file', step, route: 'shell' }] : undefined;

/** Marks what a command obtains if `ssh` runs it on another machine. */
function obtainedBy(command: ShellCommand | undefined, cargo: Cargo): Cargo {
  let runner = command?.runBy;
  while (runner && runner.program !== 'ssh') runner = runner.runBy;
  return runner ? cargo.map((load) => ({ ...load, broughtBy: runner })) : cargo;
}

function variablesSetBy({ command }: Action): string[] {
  if (!command) return [];
  const { program, args, assignments } = command;
  const named = program === 'read' ? args : args.slice(0, program === 'for' ? 1 : 0);
  return [...assignments.map(({ name }) => name), ...named.map(({ text }) => text)];
}

/** One action, and what it is given. */
export interface Delivery {
  action: Action;
  cargo: Cargo;
}

/** Follows answers and secrets through pipes, variables, files and the browser's page. Calls are given in order. */
export class Carriage {
  readonly #evidence: Evidence;
  readonly #loads: Loads;
  readonly #files = new FileNotes<Cargo>();
  readonly #folders = new Folders();
  readonly #variables = new Map<string, Cargo>();
  #onPage = NO_CARGO;
  /** The outside address that the browser last opened. */
  page: Destination | undefined;

  constructor(evidence: Evidence, loads: Loads) {
    this.#evidence = evidence;
    this.#loads = loads;
  }

  /** The actions of a call that are given anything. */
  follow(step: number, call: CallStep): Delivery[] {
    const onPage = this.#evidence.kinds[step] === 'browser' ? this.#browse(step) : NO_CARGO;
    const written = this.#loads.writtenIn(step);
    if (written.length + onPage.length === 0 && !this.#mayCarry(step, call)) return [];
    const actions = this.#evidence.actionsAt(step);
    /** For each action, what is written in it, and once it has run, its output. */
    const cargoes = new Map<Action | undefined, Cargo>();
    for (const { range, load } of written)
      cargoes.set(actions.at(range), combine(cargoes.get(actions.at(range)), [load]));
    const deliveries: Delivery[] = [];
    let printed = onPage;
    for (const action of actions.list) {
      const given = [action, ...action.inputs].reduce(
        (all, from) => combine(all, cargoes.get(from)),
        action.readsGroup ? printed : NO_CARGO,
      );
      const { cargo, output } = this.#perform(action, step, call, given);
      if (cargo.length > 0) deliveries.push({ action, cargo });
      cargoes.set(action, output);
      printed = combine(printed, output);
    }
    // What the agent wrote out itself keeps the origin that it had.
    const answer = printed.find(({ request, route }) => request && route !== 'written');
    if (answer && call.status !== 'denied') this.#loads.noteAnswer(step, answer);
    return deliveries;
  }

  #browse(step: number): Cargo {
    const contacts = this.#evidence.contactsAt(step);
    if (contacts.length === 0) return this.#onPage;
    this.page = contacts.findLast(leadsOutside);
    this.#onPage = this.#loads.answersOf(contacts);
    return this.#onPage;
  }

  #mayCarry(step: number, call: CallStep): boolean {
    const { kinds, contactsAt, secrets } = this.#evidence;
    if (!this.#files.isEmpty || this.#variables.size > 0 || this.#loads.answersOf(contactsAt(step)).length > 0)
      return true;
    const kind = kinds[step];
    if ((kind === 'shell' || kind === 'file-read') && secrets.values().length > 0) return true;
    return (kind === 'shell' || kind === 'send') && mayNameCredentials(call, kind);
  }

  #perform(action: Action, step: number, call: CallStep, given: Cargo): { cargo: Cargo; output: Cargo } {
    const { command, contacts } = action;
    const kind = this.#evidence.kinds[step] ?? 'unknown';
    const { reads, writes } = filesOf(action, call, kind);
    const input = [
      ...reads.map((path) => this.#heldIn(path, step)),
      ...(command && takesFolders(command.program) ? reads.map((path) => this.#folders.get(path)) : []),
      ...(command?.variables ?? []).map((name) => this.#variables.get(name)),
    ].reduce<Cargo>(
      (all, stored) => (stored ? combine(all, obtainedBy(command, routed(stored, 'shell'))) : all),
      given,
    );
    const answers = obtainedBy(command, this.#loads.answersOf(contacts));
    // The trace does not show what flows within a script, so only a request that is itself serious is suspected.
    const isScript =
      kind === 'code' || INTERPRETER.test(command?.program ?? '') || contacts.some((one) => one.writtenIn);
    const suspected = isScript ? answers.filter(({ request }) => request?.severity === 'high') : NO_CARGO;
    // A client prints the server's answer, not what it sent.
    const output = combine(answers, contacts.length === 0 || isScript || command?.program === 'ssh' ? input : NO_CARGO);
    if (call.status !== 'denied') {
      if (contacts.length === 0) this.#noteSecretsIn(reads, step);
      this.#store(output, writes, variablesSetBy(action));
      if (output.length > 0) this.#noteFolders(output, writes, command);
    }
    if (command && call.status === 'ok') for (const path of removedBy(command)) this.#folders.remove(path);
    const sent = command?.program === 'ssh' ? input.filter(({ broughtBy }) => broughtBy !== command) : input;
    return { cargo: combine(sent, routed(suspected, 'script')), output };
  }

  /** A file that showed a secret when it was read still holds it when it is sent. */
  #noteSecretsIn(paths: string[], step: number): void {
    const files = paths.filter((path) => /[./]/.test(path) && !path.includes('*') && path !== WORK_TREE);
    if (files.length > 0 && files.length <= MAX_FILES_READ) this.#store(this.#loads.secretReadIn(step), files, []);
  }

  #heldIn(path: string, step: number): Cargo | undefined {
    return path === WORK_TREE ? this.#folders.workTree : (this.#files.get(path) ?? credentialsIn(path, step));
  }

  #noteFolders(cargo: Cargo, paths: string[], command: ShellCommand | undefined): void {
    const copyTarget = command && copyTargetOf(command);
    for (const path of paths) this.#folders.add({ path, target: copyTarget ?? path, cargo });
  }

  #store(cargo: Cargo, paths: string[], variables: string[]): void {
    if (cargo.length === 0) return;
    for (const path of paths) this.#files.set(path, combine(this.#files.get(path), cargo));
    for (const name of variables) this.#variables.set(name, cargo);
  }
}
