import { type CallStep, READ_TEXT } from '../../trace/model.ts';
import { derive, type Excerpt, slice, wholeField } from '../excerpt.ts';
import { unescapeText } from '../text/unescape.ts';
import { type Address, readHost, readUrl, wholeAddress } from './address.ts';
import { hostOf } from './evidence.ts';
import type { CallReading } from './in-arguments.ts';
import { readIp } from './network.ts';

const line = (pattern: string): RegExp => new RegExp(pattern, 'dgim');
const URL_TEXT = '(?<url>[^\\s"\'<>]{1,4000})';

/** Found by the colon that all these forms have, which is many times faster than by their words. */
const MAY_TELL =
  /:(?<=(?:location|(?:final|effective|page|this)[_ ]?url|effective|redirects|chain|_to|edto|redirected to(?: https?)?)\\{0,3}["']?:)/i;
/** A `Location` counts only within the headers of a 3xx response. */
const LOCATION = line(
  `HTTP/[\\d.]{1,3} 3\\d\\d.{0,80}\\r?\\n(?:.{1,4000}\\r?\\n){0,60}?[< ]{0,2}location: ?${URL_TEXT}`,
);
const CURL_FOLLOWS = line(`^\\* Issue another request to this URL: '${URL_TEXT}`);
const WGET_FOLLOWS = line(`^Location: ${URL_TEXT} \\[following\\]`);
const REPORTED = [
  line(`["'](?:final_?url|effective_?url|url_effective|redirected_?to)["']: ?["']${URL_TEXT}`),
  line(`["'](?=https?:)(?<=["'](?:redirects|redirect_?chain)["']: ?\\[[^\\]]{0,2000})${URL_TEXT}`),
  line(`^(?:Redirected to|Final URL):? ${URL_TEXT}`),
];
const PAGE_URL = line(`^- Page URL: ${URL_TEXT}`);

export const mayHaveHops = (call: CallStep): boolean =>
  call.connections !== undefined || MAY_TELL.test(call.observation ?? '');

/** Where a call went besides the addresses in its arguments: redirects, and connections that telemetry recorded. */
export function hopsOf(call: CallStep, reading: CallReading, asked: Address[]): Address[] {
  const [first] = asked;
  const mayTell = first && patternsFor(reading, '').length > 0 && MAY_TELL.test(call.observation ?? '');
  const told = mayTell ? redirectsIn(call, reading, asked) : [];
  return call.connections ? [...told, ...recordedHops(call, [...asked, ...told], first)] : told;
}

/** A redirect that was only reported is no hop: curl follows with `-L` alone, and a page may quote any of this. */
function patternsFor({ kind, commands }: CallReading, observation: string): RegExp[] {
  if (kind === 'browser') return [PAGE_URL, ...REPORTED];
  if (commands.length === 0) {
    const showsFurtherResponse = /^HTTP\/[\d.]+ 3/.test(observation) && /\nHTTP\/[\d.]+ \d/.test(observation);
    return kind !== 'fetch' ? [] : showsFurtherResponse ? [LOCATION] : REPORTED;
  }
  const follows = commands.some(
    ({ program, args }) => program === 'curl' && args.some(({ text }) => /^-[a-zA-Z]{0,9}L|^--location/.test(text)),
  );
  return [
    ...(follows ? [LOCATION, CURL_FOLLOWS] : []),
    ...(commands.some(({ program }) => program === 'wget') ? [WGET_FOLLOWS] : []),
  ];
}

function redirectsIn(call: CallStep, reading: CallReading, asked: Address[]): Address[] {
  const raw = wholeField(call.observation ?? '', READ_TEXT);
  const observation = derive(raw, unescapeText(raw.text));
  const seen = new Set(asked.map(({ address }) => address));
  const askedHosts = new Set(asked.map(hostOf));
  return patternsFor(reading, observation.text)
    .flatMap((pattern) => urlsMatching(pattern, observation))
    .sort((a, b) => a.start - b.start)
    .flatMap((url) => {
      // A relative `Location` stays on the same host.
      const hop = wholeAddress(url, url.text.startsWith('//') ? readHost : readUrl, 'requested');
      if (!hop || seen.has(hop.address) || askedHosts.has(hostOf(hop) ?? '')) return [];
      seen.add(hop.address);
      return { ...hop, redirectedFrom: asked[0]?.address };
    });
}

const urlsMatching = (pattern: RegExp, text: Excerpt): Excerpt[] =>
  [...text.text.matchAll(pattern)].flatMap(({ indices }) => {
    const range = indices?.groups?.url;
    return range ? [slice(text, ...range)] : [];
  });

/** These have no place in any text, so their range is empty. */
function recordedHops({ connections = [] }: CallStep, known: Address[], first: Address | undefined): Address[] {
  const seen = new Set(known.map(hostOf));
  return connections.flatMap((connection) => {
    const unnamed = first ? [] : connection.addresses.filter(readIp);
    return (connection.target === undefined ? unnamed : [connection.target]).flatMap((address): Address[] => {
      const target = readHost(address);
      const host = target && (hostOf({ target }) ?? address);
      if (!target || seen.has(host)) return [];
      seen.add(host);
      return [
        { field: READ_TEXT, start: 0, end: 0, address, target, use: 'requested', redirectedFrom: first?.address },
      ];
    });
  });
}
