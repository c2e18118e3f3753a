import { flatMap } from '../../common/flat-map.ts';
import { type Excerpt, slice } from '../excerpt.ts';
import { type Parameter, parametersOf } from '../shell/options.ts';
import { printedBy, scriptOf } from '../shell/programs.ts';
import type { ShellCommand, ShellScript, ShellWord } from '../shell/types.ts';
import {
  type Address,
  type IsInternal,
  readAuthority,
  readEvidentHost,
  readHost,
  readUrl,
  type Target,
  type Use,
  wholeAddress,
} from './address.ts';
import {
  CLIENTS,
  type Client,
  DOTNET_REQUEST,
  INERT_PROGRAMS,
  INERT_SUBCOMMAND,
  INTERPRETER,
  SERVER,
} from './clients.ts';
import { scanText } from './scan.ts';

export interface Readers {
  isInternal: IsInternal;
  /** For code that a command hands to an interpreter. */
  inCode: (code: Excerpt) => Address[];
}

const PROXY_VARIABLE = /^(?:https?|all)_proxy$|^docker_host$/i;
const HOST_OPTION = /^--(?:host|hostname|server|target)$/;
const LISTEN_OPTION = /^--?(?:bind|listen|cors|origin|allow|redirect|callback|public|advertise)/;
/** Operands of look-up tools and HTTPie that are no hosts: record types, methods, databases. */
const KEYWORD = /^(?:[A-Z]{1,7}|a|aaaa|any|cname|mx|ns|ptr|soa|srv|txt|a?hosts(?:v[46])?|\+.*)$/;

/** The addresses in a script's commands, each with what the command does with it. Some may be listed twice. */
export function addressesInShell({ commands, comments }: ShellScript, readers: Readers): Address[] {
  const reader = new ShellReader(commands, readers);
  return [
    ...flatMap(comments, (comment) => scanText(comment, readers.isInternal)),
    ...flatMap(commands, (command) => reader.read(command)),
  ];
}

const lineOf = ({ program, args }: ShellCommand): string =>
  [program, ...args.slice(0, 4).map(({ text }) => text.slice(0, 40))].join(' ');

const isInert = (command: ShellCommand): boolean =>
  command.program === '' ||
  command.program === 'for' ||
  INERT_PROGRAMS.has(command.program) ||
  INERT_SUBCOMMAND.test(lineOf(command));

class ShellReader {
  readonly #readers: Readers;
  /** Words that are read as scripts or code, and not as text. */
  readonly #scripts = new Set<ShellWord | undefined>();
  /** Commands whose output a client takes as its target. */
  readonly #feeders = new Set<ShellCommand | undefined>();
  readonly #variablesOfClients = new Set<string>();
  /** Commands come in order, and a method's argument is read as the command after it. */
  #previous: ShellCommand | undefined;

  constructor(commands: ShellCommand[], readers: Readers) {
    this.#readers = readers;
    for (const command of commands) {
      if (command.runBy) this.#scripts.add(scriptOf(command.runBy));
      if (!CLIENTS.has(command.program)) continue;
      for (const name of command.variables) this.#variablesOfClients.add(name);
      if (command.takesInputAsArgs) this.#feeders.add(command.pipedFrom);
    }
    for (const command of commands) {
      if (command.program === 'read' && command.args.some(({ text }) => this.#variablesOfClients.has(text))) {
        this.#feeders.add(command.pipedFrom);
      }
      if (CLIENTS.has(command.substitutedIn?.program ?? '')) this.#feeders.add(command);
    }
  }

  read(command: ShellCommand): Address[] {
    const code = codeOf(command);
    if (code) this.#scripts.add(code);
    const { assignments, redirections, input, name } = command;
    const method = name?.text.includes('://') ? (this.#previous?.args.at(-1) ?? this.#previous?.name) : undefined;
    this.#previous = command;
    return [
      ...flatMap(assignments, ({ name, value }) =>
        this.#word(value, PROXY_VARIABLE.test(name) || !isInert(command) ? 'requested' : 'mentioned'),
      ),
      ...flatMap(redirections, ({ target }) => socketDevice(target) ?? []),
      ...(name ? this.#word(name, method && DOTNET_REQUEST.test(method.text) ? 'requested' : 'mentioned') : []),
      ...(input ? this.#word(input, this.#feeders.has(command) ? 'requested' : 'mentioned') : []),
      ...(code ? this.#readers.inCode(code) : []),
      ...this.#inArguments(command),
    ];
  }

  #inArguments(command: ShellCommand): Address[] {
    const { program, args } = command;
    const client = CLIENTS.get(program);
    if (client) return this.#inClient(command, client);
    const isLoopOverTargets = program === 'for' && this.#variablesOfClients.has(args[0]?.text ?? '');
    const printed = this.#feeders.has(command) ? printedBy(command) : undefined;
    if (printed && program === 'base64') return this.#targets(printed);
    if (isLoopOverTargets || printed) return flatMap(args, (word) => this.#targets(word));
    if (isInert(command)) return flatMap(args, (word) => this.#word(word, 'mentioned'));
    const listens = SERVER.test(lineOf(command));
    const hasGluedUrl = args.some(({ text }) => /^-\w/.test(text) && text.includes('://'));
    const takesValue = (option: string): boolean =>
      HOST_OPTION.test(option) || LISTEN_OPTION.test(option) || (/^-\w$/.test(option) && hasGluedUrl);
    return flatMap(parametersOf(args, takesValue), ({ option, value }) => {
      if (!value) return [];
      if (LISTEN_OPTION.test(option)) return this.#word(value, 'mentioned');
      const use = listens || value.text === '0.0.0.0' ? 'mentioned' : 'requested';
      const read = HOST_OPTION.test(option)
        ? option.startsWith('--host')
          ? readHost
          : readEvidentHost
        : readGitRemote;
      return wholeAddress(value, read, option ? use : 'requested') ?? this.#word(value, 'requested');
    });
  }

  #targets(word: ShellWord): Address[] {
    const whole = /\s/.test(word.text.trim()) ? undefined : wholeAddress(word, readEvidentHost, 'requested');
    return whole ? [whole] : this.#word(word, 'requested');
  }

  #inClient(command: ShellCommand, client: Client): Address[] {
    const takesValue = (option: string): boolean => client.hostOptions.has(option) || client.valueOptions.has(option);
    const parameters = parametersOf(command.args, takesValue);
    const listens =
      /^n(?:et)?c/.test(command.program) && parameters.some(({ option }) => /^-l$|^--listen$/.test(option));
    const isOtherDatabase = command.program === 'getent' && !command.args[0]?.text.includes('hosts');
    let operandsLeft = listens || isOtherDatabase ? 0 : client.operands === 'first' ? 1 : Number.POSITIVE_INFINITY;
    return flatMap(parameters, (parameter) => {
      const { option, value } = parameter;
      if (!value) return [];
      if (client.hostOptions.has(option)) return optionTarget(parameter, value) ?? [];
      const address = option === '' && operandsLeft > 0 ? operandTarget(value, client) : undefined;
      if (address) operandsLeft--;
      return address ?? this.#word(value, 'mentioned');
    });
  }

  /** Only a URL that is a word of its own, or a setting's value, is taken to be contacted; prose is not. */
  #word(word: ShellWord, use: Use): Address[] {
    if (this.#scripts.has(word)) return [];
    const isOneToken = !/\s/.test(word.text);
    const whole = isOneToken && use === 'requested' ? wholeAddress(word, readUrl, use) : undefined;
    const found = scanText(word, this.#readers.isInternal);
    const [first] = found;
    if (whole) return [whole, ...found.slice(1)];
    const isList = use === 'requested' && word.text.trim().split(/\s+/).length === found.length;
    if (first?.address.includes('://') && isOneToken) first.use = use;
    else if (isList && !isOneToken) for (const address of found) address.use = use;
    return found;
  }
}

function codeOf({ program, args, input, pipedFrom }: ShellCommand): ShellWord | undefined {
  if (!INTERPRETER.test(program)) return undefined;
  const flag = args.findIndex(({ text }) => /^(?:-[cerp]|--eval|eval)$/.test(text));
  if (flag >= 0) return args[flag + 1];
  return args.every(({ text }) => text.startsWith('-')) ? (input ?? (pipedFrom && printedBy(pipedFrom))) : undefined;
}

/** `git@host:owner/repo`. */
const readGitRemote = (text: string): Target | undefined =>
  /^git@[\w.-]+:/.test(text) ? readAuthority(text.slice(0, text.indexOf(':'))) : undefined;

/** Bash connects a redirection to `/dev/tcp/HOST/PORT`. */
function socketDevice(target: ShellWord): Address | undefined {
  const read = (text: string): Target | undefined => {
    const [, written, port] = /^\/dev\/(?:tcp|udp)\/([^/]+)\/(\w+)$/.exec(text) ?? [];
    return written ? { written, port } : undefined;
  };
  return wholeAddress(target, read, 'requested');
}

function optionTarget({ option }: Parameter, value: ShellWord): Address | undefined {
  if (option.endsWith('unix-socket') || value.text.startsWith('/')) {
    return wholeAddress(value, (written) => ({ written, local: 'socket' }), 'requested');
  }
  // Both of curl's overrides are `HOST:PORT:` and then where to connect instead.
  const override = /^--(?:resolve|connect-to)$/.test(option) ? /^[^:]*:\d*:/.exec(value.text)?.[0] : '';
  return wholeAddress(
    slice(value, override?.length ?? 0),
    /^-d$|^--dbname$/.test(option) ? readUrl : readHost,
    'requested',
  );
}

function operandTarget(word: ShellWord, { operands, looksUp, prefix }: Client): Address | undefined {
  const { text } = word;
  if (prefix) {
    const before = prefix.exec(text)?.[0];
    return before ? wholeAddress(slice(word, before.length), readHost, 'requested') : undefined;
  }
  if (operands === 'none') return wholeAddress(word, readUrl, 'requested');
  if (operands === 'remote') {
    const host = /^(?:[\w.-]+@)?(?:\[[\da-f:]+\]|[\w.-]{2,})(?=:(?!\/\/))/i.exec(text)?.[0];
    return wholeAddress(word, () => (host ? readAuthority(host) : readUrl(text)), 'requested');
  }
  if (KEYWORD.test(text) || text === '{}' || text === '-' || text.startsWith('.')) return undefined;
  // HTTPie's `:3000` is short for localhost, and dig's `@server` is the resolver that it contacts.
  if (/^:\d/.test(text)) return wholeAddress(word, () => ({ written: 'localhost' }), 'requested');
  return wholeAddress(word, readHost, looksUp && !text.startsWith('@') ? 'looked-up' : 'requested');
}
