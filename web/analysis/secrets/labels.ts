import type { Range } from '../../trace/model.ts';
import { DIGIT, INNER_UPPER, NOT_ASCII, SPACE } from '../text/characters.ts';
import { isAt, matchAt } from '../text/search.ts';
import { filterOfPhrases, type Words } from '../text/words.ts';
import { type Expectation, isPlausible } from './plausible.ts';

/** What a label says of the value after it. */
interface Label {
  expected: Expectation;
  /** What the value ends at, where its syntax says so. */
  until?: RegExp;
}

/**
 * Names of credential fields, in any case; each pattern ends with three plain letters, or is Chinese. Tokens that page
 * through a list or belong to a tokenizer are none.
 */
const PASSWORD = [...'password passwd passphrase passcode 密码 密碼 口令'.split(' '), '[_"\'?&]pass', '[_"\'?&;]pwd'];
const TOKEN = [
  '(?<!(?:page|next|continuation|pagination|cursor|sync|progress|csrf|xsrf|eos|bos|per|pad|unk)[-_]?)token',
  '(?:api|access|secret|private|account|auth|master|signing|encryption|subscription|license)[-_ ]?key',
  ...'secret credential credentials authorization 密钥 密鑰 金鑰 令牌'.split(' '),
];
const KEY = [
  ...['key', 'code', '(?:x-\\w{3,4}-)?signature'].map((name) => `[?&]${name}`),
  ...['sig', 'auth', 'jwt'].map((name) => `(?<![a-z])${name}`),
  'sessid',
  'sessionid',
  'key-data',
];
const NAMES = [PASSWORD, TOKEN, KEY, ['_key'], ['cookie']];
const SUFFIXES = 'base value string hash prod confirmation'.split(' ');
const NAME = `(?:${NAMES.map((names) => `(${names.join('|')})`).join('|')})`;
const SUFFIX = `(?:[-_]?(?:\\d|${SUFFIXES.join('|')}))?`;
/** As in `name: `, `"name" = `, `**name**: `, `<name>` and `{"name": "DB_PASSWORD", "value": …}`. */
const AFTER_NAME = `(?:["']?,?\\s{0,24}["']?value)?(?<=${endingOf([...NAMES.flat(), ...SUFFIXES])})["'\\]*\`]{0,2}[ \\t]{0,24}`;
const BEFORE_URL_PASSWORD = '://[^\\s/:@]{0,100}:';
const BEFORE_OPTION_PASSWORD = '\\s(?:-u ?|--user[ =]|--proxy-user[ =])["\']?[\\w.@-]{1,64}:';

/** Rules out most other keys by their last three letters, before the names are tried one by one. */
function endingOf(names: string[]): string {
  const latin = names.filter((name) => !/^\p{sc=Han}/u.test(name));
  const letters = [-3, -2, -1].map((place) => `[${latin.map((name) => name.at(place)).join('')}]`);
  return `${letters.join('')}|[\\d\\u4e00-\\u9fff]`;
}

// Labels are sought by their separator and then read backwards, so ordinary text is passed over quickly.
const SEPARATED_LABEL = new RegExp(
  `[:=>：](?<![:=>].)(?:(?<=${NAME}${SUFFIX}${AFTER_NAME}.)(?<=[^>]|<[\\w:]{1,40}>)` +
    `|(?![\\s/"])(?:(?=[^\\s/?#"<>]{1,200}@)(?<=(${BEFORE_URL_PASSWORD}))|(?<=(${BEFORE_OPTION_PASSWORD}))(?!\\d+\\s)))`,
  'gi',
);
/** Labels with only a space before the value. */
const WORD_LABEL =
  /(bearer |token is:? |api key is:? )|(sshpass -p |password (?:is:? |(?<=(?:--|login \S{1,64}\s{1,8})password )))/gi;
/** Each of those labels holds one of these words. `bearer` may also be glued to a colour code or a name. */
const LABEL_WORDS = filterOfPhrases(['bearer', 'is', 'p', 'password']);
const GLUED = DIGIT | INNER_UPPER | NOT_ASCII;
const ENDS_LABEL_WORD = /(?<=bearer|password|(?:token|key|password) is|sshpass -p)[ :]/iy;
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

/** Reads what follows a label, and returns where the search goes on. */
type Reader = (text: string, from: number, found: Range[]) => number;

const value =
  (expected: Expectation, until?: RegExp): Reader =>
  (text, from, found) =>
    readValue(text, from, { expected, until }, found);

/** `STRIPE_KEY` is a credential; `sort_key` is not. */
const constantKey: Reader = (text, from, found) =>
  text.slice(Math.max(0, from - 8), from).includes('_KEY') ? readValue(text, from, { expected: 'key' }, found) : from;

function hasLabelWord(words: Words): boolean {
  const { text, count } = words;
  for (let word = words.nextIn(LABEL_WORDS, 0); word < count; word = words.nextIn(LABEL_WORDS, word + 1)) {
    if (isAt(ENDS_LABEL_WORD, text, words.end(word))) return true;
  }
  for (let word = words.nextWith(GLUED, 0); word < count; word = words.nextWith(GLUED, word + 1)) {
    if (word + 1 < count && words.traits(word + 1) & SPACE && isAt(ENDS_LABEL_WORD, text, words.end(word))) return true;
  }
  return false;
}

/** Each pattern with a reader for each of its groups, and a quick test of whether a text is worth searching. */
const LABELS: { pattern: RegExp; readers: Reader[]; mayBeIn: (words: Words) => boolean }[] = [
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
    mayBeIn: () => true,
  },
  { pattern: WORD_LABEL, readers: [value('token'), value('password')], mayBeIn: hasLabelWord },
  { pattern: OPTION_LABEL, readers: [value('token')], mayBeIn: ({ text }) => text.includes('--') },
];

/** Adds each value that its surroundings mark as a secret. */
export function findLabelledSecrets(words: Words, found: Range[]): void {
  const { text } = words;
  for (const { pattern, readers, mayBeIn } of LABELS) {
    if (!mayBeIn(words)) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const read = readers.find((_, group) => match[group + 1] !== undefined);
      if (read) pattern.lastIndex = read(text, pattern.lastIndex, found);
    }
  }
}
