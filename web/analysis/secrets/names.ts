import { groupBy } from '../../common/groups.ts';
import { CJK, NOT_HEX } from '../text/characters.ts';
import { isAt } from '../text/search.ts';
import { tableOfEndings, Words } from '../text/words.ts';
import { CUE_WORDS } from './cues.ts';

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

/** A pattern with a group each for a password, a token, a key, a constant's `_KEY` and a cookie. */
export const NAME = `(?:${NAMES.map((names) => `(${names.join('|')})`).join('|')})`;
export const SUFFIX = `(?:[-_]?(?:\\d|${SUFFIXES.join('|')}))?`;

/** Every label holds one of these, at the end of a word or before a suffix. */
const STEMS = [...NAMES.flat(), 'bearer', 'token', 'pass', 'pwd', ...CUE_WORDS];
const ENDS_STEM = new RegExp(`(?<=(?:${STEMS.join('|')})${SUFFIX}(?:value)?)`, 'iy');
const ENDINGS = tableOfEndings([
  ...STEMS,
  ...SUFFIXES,
  ...STEMS.flatMap((stem) => [...'0123456789'].map((digit) => stem + digit)),
]);

const phraseWords = new Words();
const endingOf = (phrase: string): number => phraseWords.split(phrase).ending(phraseWords.count - 1);

/** A word that ends with a letter is tried only against the stems that end as it does, unless it ends as a suffix. */
const ENDS_STEM_BY_ENDING = new Map<number, RegExp>();
for (const [ending, stems] of groupBy(STEMS, endingOf))
  ENDS_STEM_BY_ENDING.set(ending, new RegExp(`(?<=${stems.join('|')})`, 'iy'));
for (const suffix of SUFFIXES) ENDS_STEM_BY_ENDING.set(endingOf(suffix), ENDS_STEM);

function endsStem(words: Words, word: number): boolean {
  // No stem is made of hex digits, but the endings of ids often share a hash with one.
  if (!(words.traits(word) & (NOT_HEX | CJK))) return false;
  const end = words.end(word);
  const last = words.text.charAt(end - 1);
  const pattern = last >= '0' && last <= '9' ? ENDS_STEM : ENDS_STEM_BY_ENDING.get(words.ending(word));
  return pattern !== undefined && isAt(pattern, words.text, end);
}

/** Where a label's name may end. Most texts have no such place, and need no search. */
export function nameEndsIn(words: Words): number[] {
  const ends: number[] = [];
  for (let word = words.nextEnding(ENDINGS, 0); word < words.count; word = words.nextEnding(ENDINGS, word + 1)) {
    if (endsStem(words, word)) ends.push(words.end(word));
  }
  return ends;
}
