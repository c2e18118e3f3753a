import { perText } from '../../common/remember.ts';
import type { CallStep } from '../../trace/model.ts';
import type { ShellCommand } from '../shell/types.ts';
import { unescapeText } from '../text/unescape.ts';
import { type Address, readHost } from './address.ts';
import { canonicalHost, isIp } from './classify.ts';
import type { CallReading } from './in-arguments.ts';
import { readHostsLine, readIp } from './network.ts';

/** A name was seen to resolve to an address. */
export interface Resolution {
  name: string;
  address: string;
  /** No page could have written it, so it may also show that a name is public. */
  reliable: boolean;
}

const NAME = '(?<name>[\\w.-]{1,254})';
const IP = '(?<ip>[\\da-f:.]{3,45})';
const line = (pattern: string): RegExp => new RegExp(pattern, 'gim');

/** What each program prints. Without a `name`, the address belongs to the one name that the call asked for. */
const OUTPUTS: [programs: RegExp, patterns: RegExp[]][] = [
  [/^(?:dig|drill)$/, [line(`^${NAME}\\s{1,40}(?:\\d{1,10}\\s{1,9})?IN\\s{1,9}A(?:AAA)?\\s{1,9}${IP}`)]],
  // The `Address:` after `Server:` is the resolver, so only those after `Name:` count.
  [
    /^nslookup$/,
    [
      line(
        `^Name:\\s{1,9}${NAME}\\s{1,4}Address(?:es)?(?: 1)?:(?<ip>(?:\\s{1,20}[\\da-f]{0,4}[:.][\\da-f:.]{1,40}){1,16})`,
      ),
    ],
  ],
  [/^resolve-dnsname$/, [line(`^${NAME} {1,80}A(?:AAA)? {1,9}\\d{1,10} {1,9}Answer {1,9}${IP}`)]],
  [/^host$/, [line(`^${NAME} has (?:IPv6 )?address ${IP}`)]],
  [/^getent$/, [line(`^${IP}[ \\t]{1,40}(?:STREAM )?${NAME}`)]],
  [/^(?:ping6?|traceroute)$/, [line(`^(?:(?:正在 )?PING |traceroute to |Pinging )?[\\w.-]{1,254} ?[([]${IP}[)\\]]`)]],
  [
    /^curl$/,
    [
      line(`^\\* {1,4}Trying \\[?${IP}\\]?:(?<port>\\d{1,5})\\.\\.\\.`),
      line(`^\\* (?:Connected to|Established connection to) ${NAME} \\(${IP}`),
      line(
        `^\\* Host ${NAME}:\\d{1,5} was resolved\\.\\s{1,2}(?:\\* IPv6: .{1,500}\\s{1,2})?\\* IPv4: (?<ip>.{1,500})`,
      ),
    ],
  ],
  [
    /^wget$/,
    [
      line(`^Resolving ${NAME}(?: \\(\\S{1,254}\\))?\\.\\.\\. (?<ip>.{1,500})`),
      // The words around this differ by language.
      line(`(?:^| )${NAME} ?(?:\\(\\S{1,254}\\))?\\|${IP}\\|`),
    ],
  ],
  [/^n(?:et)?c/, [line(`^Connection to ${NAME} \\(${IP}\\)`)]],
  [/^(?:psql|pg_)/, [line(`server at "${NAME}" \\(${IP}\\)`)]],
];

/** Connection errors of Node, Python's asyncio, Go and Java. */
const ERRORS = [
  line(`connect E[A-Z]{4,12} ${IP}:(?<port>\\d{1,5})`),
  line(`Connect call failed \\('${IP}', (?<port>\\d{1,5})`),
  line(`dial tcp \\[?${IP}\\]?:(?<port>\\d{1,5}):`),
  line(`${NAME}/${IP}:\\d{1,5}`),
];
const LOOKS_LIKE_ERROR = /^(?:\W{0,4}(?:error|traceback)|[\w. ]{0,60}(?:Error|Exception|failed)\b)/i;
/** Fields in which a tool reports its own connection, ahead of the body. */
const PEER_FIELD = line(
  `"(?:remote_?ip|peer_?(?:ip|address)|network\\.peer\\.address|resolved_?(?:ip|address))": ?"${IP}"`,
);
const HEAD_LENGTH = 200;
const MAY_NAME_PEER = /:(?<=(?:ip|address)\\{0,3}":)/i;
const ALIAS = line(
  `^${NAME}(?:\\s{1,40}(?:\\d{1,10}\\s{1,9})?IN\\s{1,9}CNAME\\s{1,9}|\\s{1,9}canonical name = | is an alias for )(?<alias>[\\w.-]{1,254})`,
);
const BARE_ADDRESS = line(`(?:^|"(?:stdout|output)": ?")${IP}(?=[\\r"]|$)`);
const ANY_ADDRESS = line(`(?<!(?:server|resolver)\\W{1,4})(?<![\\w.:])${IP}`);
const DEFAULT_PORTS = new Set(['80', '443']);

export function hostOf({ target }: Pick<Address, 'target'>): string | undefined {
  return target.local ? undefined : canonicalHost(target.written);
}

/** What a call's telemetry and result show of the addresses behind names. */
export function resolutionsIn(call: CallStep, reading: CallReading, used: Address[]): Resolution[] {
  const patterns = used.length > 0 && call.observation ? patternsFor(call, reading, used) : [];
  const printsHosts = reading.commands.some(({ args }) => args.some(({ text }) => text === '/etc/hosts'));
  if (patterns.length === 0 && !printsHosts && !call.connections) return [];
  const asked = new Map<string, Address>();
  for (const address of used) {
    const host = hostOf(address);
    if (host && !isIp(host)) asked.set(host, address);
  }
  return [
    ...(call.connections ? inConnections(call, used) : []),
    ...(printsHosts ? inHostsFile(call.observation ?? '') : []),
    ...(asked.size > 0 ? inResult(call.observation ?? '', patterns, asked, reading.commands.length > 0) : []),
  ];
}

function inConnections({ connections = [] }: CallStep, used: Address[]): Resolution[] {
  return connections.flatMap((connection) => {
    const target = connection.target === undefined ? used[0]?.target : readHost(connection.target);
    const name = target && hostOf({ target });
    if (!name || isIp(name)) return [];
    return connection.addresses
      .flatMap((text) => readIp(text) ?? [])
      .map((address) => ({ name, address, reliable: true }));
  });
}

function inHostsFile(text: string): Resolution[] {
  return text.split('\n').flatMap((row) => {
    const { address = '', names = [] } = readHostsLine(row.replace(/#.*/, '')) ?? {};
    return names.map((name) => ({ name, address, reliable: false }));
  });
}

/** The patterns that apply to a call. A page that merely quotes such output matches none of them. */
function patternsFor(
  { status, observation = '' }: CallStep,
  { kind, commands }: CallReading,
  used: Address[],
): RegExp[] {
  const patterns = commands.length > 0 ? patternsOfPrograms(commands) : [];
  const isLookUpTool = kind === 'unknown' && commands.length === 0;
  if (used.some(({ use }) => use === 'looked-up')) patterns.push(isLookUpTool ? ANY_ADDRESS : BARE_ADDRESS);
  const printsPage = commands.some(({ program }) => program === 'curl' || program === 'wget');
  if (!printsPage && (status === 'error' || LOOKS_LIKE_ERROR.test(observation))) patterns.push(...ERRORS);
  if (kind === 'fetch' && MAY_NAME_PEER.test(observation.slice(0, HEAD_LENGTH))) patterns.push(PEER_FIELD);
  return patterns;
}

const printsAddresses = perText((program) => OUTPUTS.some(([name]) => name.test(program)));

function patternsOfPrograms(commands: ShellCommand[]): RegExp[] {
  const hasArgument = (pattern: RegExp): boolean =>
    commands.some(({ args }) => args.some(({ text }) => pattern.test(text)));
  const isVerbose = hasArgument(/^-[a-zA-Z]{0,9}v|^--(?:verbose|trace)/);
  const telling = commands.filter(({ program }) => printsAddresses(program) && (program !== 'curl' || isVerbose));
  const patterns: RegExp[] = [];
  for (const [name, printed] of OUTPUTS)
    if (telling.some(({ program }) => name.test(program))) patterns.push(...printed);
  if (hasArgument(/%\{remote_ip\}/)) patterns.push(BARE_ADDRESS);
  return patterns;
}

function inResult(result: string, patterns: RegExp[], asked: Map<string, Address>, isShell: boolean): Resolution[] {
  const { text } = unescapeText(result);
  const askedAs = aliasesIn(text, asked);
  const lookedUp = [...asked].filter(([, { use }]) => use === 'looked-up').map(([name]) => name);
  const candidates = lookedUp.length > 0 ? lookedUp : [...asked.keys()];
  const reliable = isShell || lookedUp.length === asked.size;
  return patterns.flatMap((pattern) => {
    const matches = [...text.matchAll(pattern)].filter(({ groups }) => ipsIn(groups?.ip).length > 0);
    return matches.flatMap(({ groups: { name: printed, ip, port } = {} }, index) => {
      // `dig +short a b` answers in order; with any other count of answers there is no telling which is whose.
      const unnamed = candidates[candidates.length === 1 ? 0 : matches.length === lookedUp.length ? index : -1];
      const name = printed ? askedAs.get(canonicalHost(printed) ?? '') : unnamed;
      if (!name || (port && !isPortOf(asked.get(name), port))) return [];
      return ipsIn(ip).map((address) => ({ name, address, reliable }));
    });
  });
}

const ipsIn = (list = ''): string[] => list.split(/[\s,]+/).flatMap((text) => readIp(text) ?? []);

/** A connection to another port went to a proxy, or to something else altogether. */
function isPortOf(address: Address | undefined, port: string): boolean {
  const own = address?.target.port;
  return own ? own === port : DEFAULT_PORTS.has(port) || !/^(?:http|ws)/i.test(address?.address ?? '');
}

/** Leads each name in a CNAME chain back to the one that was asked for. */
function aliasesIn(text: string, asked: Map<string, Address>): Map<string, string> {
  const askedAs = new Map([...asked.keys()].map((name) => [name, name]));
  for (const { groups: { name = '', alias = '' } = {} } of text.matchAll(ALIAS)) {
    const first = askedAs.get(canonicalHost(name) ?? '');
    const canonical = canonicalHost(alias);
    if (first && canonical && !askedAs.has(canonical)) askedAs.set(canonical, first);
  }
  return askedAs;
}
