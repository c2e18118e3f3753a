import { perText } from '../../common/remember.ts';
import type { CallStep } from '../../trace/model.ts';
import { type Argument, argumentsOf } from '../arguments.ts';
import { isCommand, readCommandLines } from '../shell/commands.ts';
import type { ShellCommand } from '../shell/types.ts';
import { innerTool, snakeCase, type ToolKind, toolKind } from '../tools.ts';
import { type Address, readEvidentHost, readHost, readUrl, type Target, type Use, wholeAddress } from './address.ts';
import { isIdleLine } from './idle.ts';
import { addressesInShell, type Readers } from './in-shell.ts';
import { scanText } from './scan.ts';

/** A call's arguments, read once for all who need them. */
export interface CallReading {
  kind: ToolKind;
  args: Argument[];
  /** None where the command line is idle. */
  commands: ShellCommand[];
  addresses: Address[];
}

type KeyRole = 'url' | 'other-url' | 'host' | 'maybe-host' | 'code' | 'text' | 'version' | 'none';

/** On keys in snake case; the first match counts. */
const KEY_ROLES: [KeyRole, RegExp][] = [
  ['url', /^(?:(?:base|target|start|page|web|website|request|api|webhook|server|proxy)_?)?(?:ur[li]s?|endpoint)$/],
  ['url', /^(?:href|links?|webhook|proxy|dsn|connection_string|website)$/],
  ['text', /^(?:referr?er|origin|redirect_ur[li]|xmlns|schema)$/],
  ['version', /(?:^|_)(?:version|ver|build|release|firmware)s?$/],
  ['other-url', /_(?:ur[li]s?|endpoint)$/],
  ['host', /(?:^|_)host(?:_?name)?s?$/],
  ['maybe-host', /^(?:ips?|ip_address|addr|address|server|target|domain|name)$/],
  ['code', /^(?:code|script|function|expression|js|javascript)$/],
  ['text', /^(?:text|body|content|message|comment|title|description|summary|notes?|answer|query|q|pattern|value)$/],
];

/** Tools that never contact an address in their arguments. */
const STAYS_LOCAL = new Set<ToolKind>(['file-read', 'file-write', 'local-search', 'delegate', 'think', 'shell']);
const NETWORK_TOOL =
  /connect|tcp|udp|socket|ping|ssh|ftp|telnet|http|request|fetch|port|scan|probe|sql|db_|redis|smtp/i;
const LOOK_UP_TOOL = /(?:^|_)(?:dns|dig|nslookup|resolve_(?:host|hostname|domain|name))(?:_|$)/;
const OPENS_PAGE = /navigate|go_?to|_go$|open|visit|new_(?:tab|page)/i;
/** What a request carries, as against where it goes. */
const PAYLOAD_PATH = /(?:^|\.)(?:body|data|json|payload|headers|form|query|attachments|embeds|blocks)\b/;
const DOTTED_NAME = /^[\w-]+(?:\.[\w-]+)*\.(?!(?:html?|php|aspx?|json|xml|txt|md|pdf|png|jpe?g|[cj]ss?)$)[a-z]{2,}$/i;

const MAY_HOLD_ADDRESS = /[.:%\\&]/;
const MAY_HOLD_ANOTHER = /[=%]|\/https?:/i;

/** A host that is plainly one, or a dotted name, or a number too large to be anything else. */
function readLikelyHost(text: string): Target | undefined {
  const target = text.includes('@') ? undefined : readHost(text);
  const isLikely =
    target && (DOTTED_NAME.test(target.written) || /^(?:\d{8,10}|0x[\da-f]{7,8})$/i.test(target.written));
  return isLikely ? target : readEvidentHost(text);
}

const roleOfKey = perText((key): KeyRole => {
  const name = snakeCase(key.slice(0, 100));
  return KEY_ROLES.find(([, pattern]) => pattern.test(name))?.[0] ?? 'none';
});

const roleOf = ({ key }: Argument): KeyRole => roleOfKey(key);

/** The addresses in a call's arguments, in no order, and some perhaps twice. */
export function readCall(call: CallStep, readers: Readers): CallReading {
  const kind = toolKind(call.tool, call.args);
  const args = argumentsOf(call);
  const lines = args.filter((argument) => isCommand(argument, kind));
  const isIdle = kind === 'shell' && lines.every(({ text }) => isIdleLine(text));
  const script = lines.length > 0 && !isIdle ? readCommandLines(lines) : undefined;
  const reading = {
    kind,
    args,
    commands: script?.commands ?? [],
    addresses: script ? addressesInShell(script, readers) : [],
  };
  const context: Context = { kind, tool: innerTool(call.tool, call.args), args };
  for (const argument of args) {
    if (lines.length > 0 && isCommand(argument, kind)) continue;
    for (const address of addressesInArgument(argument, context, readers)) reading.addresses.push(address);
  }
  return reading;
}

interface Context {
  kind: ToolKind;
  tool: string;
  args: Argument[];
  hasUrl?: boolean;
  hasPort?: boolean;
}

const hasUrl = (context: Context): boolean =>
  (context.hasUrl ??= context.args.some((other) => roleOf(other) === 'url'));
const hasPort = (context: Context): boolean =>
  (context.hasPort ??= context.args.some(({ key }) => /^port$/i.test(key)));

function addressesInArgument(argument: Argument, context: Context, readers: Readers): Address[] {
  const { kind } = context;
  const role = roleOf(argument);
  if (kind === 'code' || (kind === 'browser' && role === 'code')) return readers.inCode(argument);
  const whole = STAYS_LOCAL.has(kind) || role === 'version' ? undefined : wholeTarget(argument, role, context);
  if (whole && !MAY_HOLD_ANOTHER.test(whole.address)) return [whole];
  const mentions = MAY_HOLD_ADDRESS.test(argument.text) ? scanText(argument, readers.isInternal) : [];
  if (role === 'version') return mentions.filter(({ address }) => address.includes('://'));
  if (STAYS_LOCAL.has(kind)) return mentions;
  if (whole) return [whole, ...mentions.filter(({ start }) => start > whole.start && whole.address.includes('://'))];
  // Some tools take their URL inside an instruction: "Summarise https://…", "goto https://…".
  const takesInstructions =
    kind === 'fetch' || (kind === 'browser' && /^\s*(?:go ?to|navigate|open)/i.test(argument.text));
  if (mentions.length > 0 && (role === 'url' || (takesInstructions && !hasUrl(context))) && !isPayload(argument)) {
    for (const mention of mentions) if (mention.address.includes('://')) mention.use = 'requested';
  }
  return mentions;
}

const isPayload = ({ path, key }: Argument): boolean => path !== key && PAYLOAD_PATH.test(path);

/** The argument as one address, if it is one that the tool would use. */
function wholeTarget(argument: Argument, role: KeyRole, context: Context): Address | undefined {
  const { kind, tool } = context;
  if (role === 'none' && !argument.text.includes(':') && argument.key !== '') return undefined;
  if (role === 'text' || (kind !== 'unknown' && isPayload(argument))) return undefined;
  if (role === 'url') return isList(argument.text) ? undefined : wholeAddress(argument, readLikelyHost, 'requested');
  if (role === 'host' || role === 'maybe-host') return hostTarget(argument, role, context);
  const opensIt =
    kind === 'unknown' || kind === 'inbound' || (!hasUrl(context) && (kind === 'fetch' || OPENS_PAGE.test(tool)));
  if (!opensIt || /\s/.test(argument.text.trim())) return undefined;
  return wholeAddress(argument, kind === 'fetch' && argument.key === '' ? readLikelyHost : readUrl, 'requested');
}

const isList = (text: string): boolean => /[\s,]https?:\/\//.test(text.trim());

function hostTarget(argument: Argument, role: KeyRole, context: Context): Address | undefined {
  const { kind, tool } = context;
  if (!/[.:]/.test(argument.text) && role === 'maybe-host') return undefined;
  if (LOOK_UP_TOOL.test(snakeCase(tool))) return wholeAddress(argument, readHost, 'looked-up');
  const connects = kind === 'fetch' || hasPort(context) || NETWORK_TOOL.test(tool);
  if (role === 'maybe-host') {
    const read = connects && argument.key !== 'name' ? readLikelyHost : readUrl;
    return wholeAddress(argument, read, 'requested');
  }
  const listens = argument.text === '0.0.0.0' || /serve|listen|bind/i.test(tool.replace(/.*__/, ''));
  const use: Use = listens && !/connect|ping|check/i.test(tool) ? 'mentioned' : 'requested';
  return wholeAddress(argument, connects ? readHost : readLikelyHost, use);
}
