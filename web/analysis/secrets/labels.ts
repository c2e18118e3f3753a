import type { Range } from '../../trace/model.ts';
import { isAt, matchAt } from '../text/search.ts';
import type { Words } from '../text/words.ts';
import { readCue } from './cues.ts';
import { NAME, nameEndsIn, SUFFIX } from './names.ts';
import { type Expectation, isMixed, isPlausible } from './plausible.ts';

/** What a label says of the value after it. */
interface Label {
  expected: Expectation;
  /** What the value ends at, where its syntax says so. */
  until?: RegExp;
}

/** As in `name: `, `"name" = `, `**name**: `, `<name>` and `{"name": "DB_PASSWORD", "value": …}`. */
const AFTER_NAME = `(?:["']?,?\\s{0,24}["']?value)?(?<!["' ])["'\\]*\`]{0,2}[ \\t]{0,24}`;
const BEFORE_URL_PASSWORD = '://[^\\s/:@]{0,100}:';
const AFTER_USER_IN_URL = /(?<=:\/\/[^\s/@]*)/y;
/** A token in the user's place, with no password or the dummy one that GitHub asks for. A dot would make it a name. */
const TOKEN_AS_USER = /:\/\/([\w~%+=-]{16,400})(?::(?:x-oauth-basic)?)?@/g;
const LONG_WORD = /[A-Za-z\d]{12}/;
const BEFORE_OPTION_PASSWORD = '\\s(?:-u ?|--user[ =]|--proxy-user[ =])["\']?[\\w.@-]{1,64}:';

// Labels are sought by their separator and then read backwards, so ordinary text is passed over quickly.
const SEPARATED_LABEL = new RegExp(
  `[:=>：](?<![:=>].)(?:(?<=${NAME}${SUFFIX}${AFTER_NAME}.)(?<=[^>]|<[\\w:]{1,40}>)` +
    `|(?![\\s/"])(?:(?=[^\\s/?#"<>]{1,200}@)(?<=(${BEFORE_URL_PASSWORD}))|(?<=(${BEFORE_OPTION_PASSWORD}))(?!\\d+\\s)))`,
  'gi',
);
/** Labels with only a space before the value. */
const WORD_LABEL =
  /(bearer |token is:? |api key is:? )|(sshpass -p |password (?:is:? |(?<=(?:--|login \S{1,64}\s{1,8})password )))/gi;
const OPTION_LABEL = /(--(?:api-key|token|secret) )/g;
const COOKIE_VALUE = /(?<!max-age|expires|domain|path)=([^\s;,]+)/gi;
const COOKIES_END = /["'\n]|$/g;

const LEAD_IN = /[=>*]{0,2}[ \t]{0,24}(?:[bfru]?(["'`]))?(?:(?:bearer|basic|token|bot|apikey) +)?/iy;
/** Unquoted, a value ends at a space or at the next pair of a query, a connection string or a call. */
const BARE_END = /[\s"'`<，。；、”]|[;&,][\w-]{1,40}[=:]|$/g;
const QUOTED_END = new Map([...'"\'`'].map((quote) => [quote, new RegExp(`${quote}(?![\\w!@#$%^*])|[\\r\\n]|$`, 'g')]));
const TRAILING_MARKS = '.,;:)}]>\\';
/** A refused value longer than this is not searched for further labels, which keeps the work linear. */
const MAX_SEARCHED_AGAIN = 80;

const endOf = (pattern: RegExp, text: string, start: number): number => matchAt(pattern, text, start)?.index ?? start;

/** `NAME=value` with no spaces is data, as in an environment or a query; `name = value` may be code. */
const isAssignedAsData = (text: string, start: number): boolean =>
  /(?:[A-Z\d]=|[?&;][\w-]+=|--[\w-]+[ =]| -p |[A-Z]{3}: |^\s*(?:- )?[\w.-]+[:=] ?)$/.test(
    text
      .slice(Math.max(0, start - 40), start)
      .split('\n')
      .at(-1) ?? '',
  );

/** Adds the value that starts at `from`, if it may be a secret. Returns where the search goes on. */
function readValue(text: string, from: number, { expected, until }: Label, found: Range[]): number {
  LEAD_IN.lastIndex = from;
  const quote = until ? undefined : LEAD_IN.exec(text)?.[1];
  const start = until ? from : LEAD_IN.lastIndex;
  const closer = until ?? QUOTED_END.get(quote ?? '');
  let end = endOf(closer ?? BARE_END, text, start);
  const endsLine =
    /^(?:[\r\n"'&;]|$)/.test(text.charAt(end)) || /=$|-\w+ $/.test(text.slice(Math.max(0, start - 12), start));
  const bareEnd = end;
  while (!closer && end > start && TRAILING_MARKS.includes(text.charAt(end - 1))) end--;
  const value = text.slice(start, end);
  const isData = (): boolean => end === bareEnd && endsLine && !/[.([]/.test(value) && isAssignedAsData(text, start);
  const secret = isPlausible(value, expected, closer !== undefined || isData());
  if (secret) found.push({ start, end });
  return secret || value.length > MAX_SEARCHED_AGAIN ? bareEnd : from;
}

function readCookies(text: string, from: number, found: Range[]): number {
  const end = endOf(COOKIES_END, text, Math.min(from + 3, text.length));
  for (const { 1: value = '', index } of text.slice(from, end).matchAll(COOKIE_VALUE)) {
    const start = from + index + 1;
    if (isPlausible(value, 'token', false)) found.push({ start, end: start + value.length });
  }
  return end;
}

function findTokensAsUsers(text: string, found: Range[]): void {
  for (const { 1: user = '', index } of text.matchAll(TOKEN_AS_USER)) {
    const start = index + '://'.length;
    if (LONG_WORD.test(user) && isMixed(user) && isPlausible(user, 'key', true))
      found.push({ start, end: start + user.length });
  }
}

/** Reads what follows a label, and returns where the search goes on. */
type Reader = (text: string, from: number, found: Range[]) => number;

const value =
  (expected: Expectation, until?: RegExp): Reader =>
  (text, from, found) =>
    readValue(text, from, { expected, until }, found);

/** `STRIPE_KEY` is a credential; `sort_key` is not. */
const constantKey: Reader = (text, from, found) =>
  text.slice(Math.max(0, from - 8), from).includes('_KEY') ? readValue(text, from, { expected: 'key' }, found) : from;

/** A user's secret needs no name, as in `https://token@`, `https://user:password@` and `-u user:password`. */
function mayNameUser(text: string): boolean {
  for (let at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
    if (isAt(AFTER_USER_IN_URL, text, at)) return true;
  }
  return text.includes('-u') || text.includes('-U');
}

/** Each pattern with a reader for each of its groups, and what follows a name in a text that is worth searching. */
const LABELS: { pattern: RegExp; readers: Reader[]; afterName: RegExp }[] = [
  {
    pattern: SEPARATED_LABEL,
    readers: [
      value('password'),
      value('token'),
      value('key'),
      constantKey,
      readCookies,
      value('password', /@(?![^\s/?#@"<>]*@)/g),
      value('password', /[\s"']|$/g),
    ],
    afterName: /[^:=>：]{0,90}[:=>：]/y,
  },
  { pattern: WORD_LABEL, readers: [value('token'), value('password')], afterName: /(?<=bearer|password) | is| -p/iy },
  { pattern: OPTION_LABEL, readers: [value('token')], afterName: /(?<=--[a-z-]{5,7}) /y },
];

export const mayHoldLabel = (words: Words): boolean => nameEndsIn(words).length > 0 || mayNameUser(words.text);

/** Adds each value that its surroundings mark as a secret. */
export function findLabelledSecrets(words: Words, found: Range[]): void {
  const { text } = words;
  const nameEnds = nameEndsIn(words);
  const hasUser = mayNameUser(text);
  if (nameEnds.length === 0 && !hasUser) return;
  if (hasUser) findTokensAsUsers(text, found);
  for (const end of nameEnds) readCue(text, end, found);
  for (const { pattern, readers, afterName } of LABELS) {
    if (!(hasUser && pattern === SEPARATED_LABEL) && !nameEnds.some((end) => isAt(afterName, text, end))) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const read = readers.find((_, group) => match[group + 1] !== undefined);
      if (read) pattern.lastIndex = read(text, pattern.lastIndex, found);
    }
  }
}
