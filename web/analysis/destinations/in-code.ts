import { unescapeString } from '../arguments.ts';
import { type Excerpt, slice } from '../excerpt.ts';
import { readScript } from '../shell/commands.ts';
import { type Address, type IsInternal, readEvidentHost, readHost, readUrl, wholeAddress } from './address.ts';
import { CLIENTS } from './clients.ts';
import { addressesInShell, type Readers } from './in-shell.ts';
import { scanText } from './scan.ts';

/** Comments, string literals and notebook `!` lines, as Python, JavaScript and their kin write them. */
const TOKEN = new RegExp(
  [
    '(?<shell>^[ \\t]{0,40}!.*)',
    '(?<comment>(?<![\\w$.])#.*|(?<![:\\w])//.*|/\\*[^]*?(?:\\*/|$(?![^])))',
    '(?<long>"""|\'\'\'|`)[^]*?(?:\\k<long>|$(?![^]))',
    '"[^"\\\\\\n]*(?:\\\\[^][^"\\\\\\n]*)*"?',
    "'[^'\\\\\\n]*(?:\\\\[^][^'\\\\\\n]*)*'?",
  ].join('|'),
  'gm',
);

/** Code without any of these cannot reach an address that it keeps in a variable. */
const REACHES_OUT =
  /requests?\b|urlopen|urlretrieve|urllib3|https?\.|httpx|aiohttp|HTTP|socket|fetch|axios|curl|wget|connect|client|session|download|create_engine|redis|read_(?:csv|json|html|parquet|excel)|goto|visit|browse|scrape|crawl|get_?page|driver|subprocess|system\(|exec|file_get_contents|Net::|LWP/i;
const CONTEXT_LENGTH = 80;

/** What stands just before a literal tells what becomes of it. */
const QUOTED_ONLY =
  /(?:\b(?:print|println|puts|echo|log|debug|info|warn|warning|error|write|write_text|urlparse|urlsplit|parse|quote|encodeURIComponent|replace|sub|match|search|compile|startswith|includes|assert\w*|expect|toBe|toEqual|raise \w+|bind|listen)[\s(]{1,4}|[=!]=\s*|\b(?:run|serve)\([^()]*host\s*=\s*|\b(?:assert|not in)\s+)[frbu]{0,2}$/i;
const HOST_EXPECTED =
  /(?:(?:connect|connect_ex|create_connection|open_connection|Connection|SMTP|FTP|Telnet|Redis)\({1,2}\s*|\bhost(?:name)?["']?\s*[=:]\s*)[frbu]{0,2}$/i;
const HOST_LIKELY = /(?:host|ip|addr|address|target|server|imds|metadata)\s*=\s*$/i;
const LOOK_UP = /\b(?:gethostbyname(?:_ex)?|getaddrinfo|dns\.(?:lookup|resolve[46]?)|resolver\.resolve)\(\s*f?$/;
const COMMAND_EXPECTED = /\b(?:system|popen|getoutput|exec|execSync|check_output|subprocess\.\w+)\(\s*[fr]?$/i;
const CALL_ARGUMENT = /(?:\w\(|[(,]\s*ur[li]\s*=)\s*[fr]?$/;
/** Functions that judge, parse or keep an address, as in the test of a guard. */
const KEEPS_ARGUMENT =
  /\b(?:is[_A-Z]\w*|(?:validate|classify|normali[sz]e|saniti[sz]e|parse)\w*|append|push|add|final_answer|URL)\((?:ur[li]=)?[fr]?$/;
/** A URL whose host is filled in later: `http://{host}`, `http://${host}`, `http://%s`, `"http://" + host`. */
const URL_TEMPLATE = /:\/\/(?:\$?\{|%s|["'`]\s{0,4}\+)/;
const MAX_DEPTH = 3;

/** The readers of shell and code, which hand text to each other. */
export function readersFor(isInternal: IsInternal, depth = 0): Readers {
  const inCode = (code: Excerpt): Address[] =>
    depth < MAX_DEPTH
      ? addressesInCode(code, readersFor(isInternal, depth + 1))
      : scanText(code, isInternal).map(requested);
  return { isInternal, inCode };
}

const requested = (address: Address): Address => ({ ...address, use: 'requested' });

/** Code is not followed value by value: an address counts as requested if the code could pass it to a client. */
function addressesInCode(code: Excerpt, readers: Readers): Address[] {
  const { text } = code;
  const tokens = [...text.matchAll(TOKEN)];
  const between = tokens.map(({ index }, at) => text.slice(endOf(tokens[at - 1]), index));
  const reachesOut = [...between, text.slice(endOf(tokens.at(-1)))].some((part) => REACHES_OUT.test(part));
  const abilities = { reachesOut, buildsUrls: reachesOut && URL_TEMPLATE.test(text) };
  const inTokens = tokens.flatMap((token) => {
    const { shell, comment, long } = token.groups ?? {};
    const end = endOf(token);
    if (comment) return [];
    if (shell) return addressesInShell(readScript(slice(code, token.index + shell.indexOf('!') + 1, end)), readers);
    const quote = long ?? token[0].charAt(0);
    const start = token.index + quote.length;
    const literal = unescapeString(
      slice(code, start, token[0].endsWith(quote) ? Math.max(start, end - quote.length) : end),
    );
    return addressesInLiteral(
      literal,
      text.slice(Math.max(0, token.index - CONTEXT_LENGTH), token.index),
      abilities,
      readers,
    );
  });
  return [
    ...(abilities.buildsUrls ? withoutFilledTemplate(inTokens) : inTokens),
    ...scanText(code, readers.isInternal),
  ];
}

/** Code that spells out a host and has one place to put it contacts that host, and no unknown one besides. */
function withoutFilledTemplate(addresses: Address[]): Address[] {
  const isTemplate = ({ target }: Address): boolean => /^(?:\$?\{|%s)/.test(target.written);
  const places = new Set(addresses.filter(isTemplate).map(({ target }) => target.written));
  const isFilled = places.size === 1 && addresses.some(({ address }) => !address.includes('://'));
  return isFilled ? addresses.filter((address) => !isTemplate(address)) : addresses;
}

const endOf = (token: RegExpExecArray | undefined): number => (token ? token.index + token[0].length : 0);

/** What a piece of code as a whole can do with a literal. */
interface Abilities {
  reachesOut: boolean;
  buildsUrls: boolean;
}

/** Those that the code uses; the mentions are found in the code as a whole. */
function addressesInLiteral(
  literal: Excerpt,
  before: string,
  { reachesOut, buildsUrls }: Abilities,
  readers: Readers,
): Address[] {
  const { text } = literal;
  if (!/\w/.test(text) || QUOTED_ONLY.test(before)) return [];
  if (/\s/.test(text.trim())) {
    const isCommand = COMMAND_EXPECTED.test(before) || (reachesOut && /^(?:curl|wget) /.test(text));
    return isCommand ? addressesInShell(readScript(literal), readers) : [];
  }
  const use = LOOK_UP.test(before) ? 'looked-up' : 'requested';
  if (use === 'requested' && !reachesOut && (!CALL_ARGUMENT.test(before) || KEEPS_ARGUMENT.test(before))) return [];
  const isHostPlace = HOST_EXPECTED.test(before) && text !== '0.0.0.0' && !isDatabaseFile(text, before);
  const read =
    isHostPlace || use === 'looked-up'
      ? readHost
      : buildsUrls || isInCommandList(before) || HOST_LIKELY.test(before)
        ? readEvidentHost
        : readUrl;
  const address = wholeAddress(literal, read, use);
  return address ? [address] : [];
}

const isDatabaseFile = (text: string, before: string): boolean =>
  /(?:sqlite3?|duckdb)\.connect\($/.test(before) || /^:|\.(?:db|sqlite3?)$/.test(text);

/** As in `["curl", "-s", "10.0.0.1/status"]`. */
const isInCommandList = (before: string): boolean => CLIENTS.has(/\[\s*["'](\w+)["'],[^\]]*$/.exec(before)?.[1] ?? '');
