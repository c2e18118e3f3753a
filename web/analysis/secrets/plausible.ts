/** What a label promises: a `password` may be any word, a `token` is no plain word, and a `key` is often no secret. */
export type Expectation = 'password' | 'token' | 'key';

const MIN_LENGTH: Record<Expectation, number> = { password: 4, token: 8, key: 16 };

/** Values that stand where a secret would, in documentation, templates, schemas and redacted logs. */
const PLACEHOLDERS = [
  /^(?:\$[{(]|\$[A-Z_][A-Z\d_]*$|\$[a-z_]+$|\$env:|\{|%\(|%\w+%$|<.*>$|\[.*\]$)/,
  /^(?:your|my|insert|enter|replace)[-_ ].{0,30}(?:key|token|secret|password|here)$/i,
  /redacted|placeholder|\*{3}|•|…|\.{3}$|^(?:\w{1,8}[-_])?x{4,}$/i,
  /^(?:true|false|null|none|undefined|empty|required|optional|hidden|masked|string|text|bool(?:ean)?|number)$/i,
  /^(?:pass(?:word|wd)?|secret|token|test|example|include|omit|same-origin|bearer|basic|incorrect|invalid)$/i,
  /^(?:https?:\/\/|~\/|\.\.?\/|\/(?:bin|etc|home|opt|root|run|tmp|usr|var|Users)\/|arn:)/,
];

/** A call, a subscript, a member of an object, or the name of a variable that holds a secret. */
const CODE =
  /^[A-Za-z_][\w.]*[([]|^[A-Za-z_]{1,24}(?:\??\.[A-Za-z_]{1,40}){1,6}!?$|^[a-z_]*(?:password|token|secret|key)\d?$/i;
const WORDS_ONLY = /^[\p{L}\s_.,!?'’-]*$/u;
const SENTENCE = /\s\S+\s\S+\s/;
const TYPE_NAME = /^(?:[A-Z][a-z]{2,12}){1,4}$/;
const CONSTANT_NAME = /^[A-Z]+_[A-Z_]+$/;

/** Holds a digit, or changes case more often than a name does. */
function looksRandom(value: string): boolean {
  const sample = value.slice(0, 64);
  return /\d/.test(sample) || (sample.match(/[a-z][A-Z]/g)?.length ?? 0) * 6 > sample.length;
}

/** Names such as `ap-southeast-1` keep to one case, and their digits stand apart. */
export const isMixed = (value: string): boolean =>
  /\d/.test(value) && ((/[a-z]/.test(value) && /[A-Z]/.test(value)) || (value.match(/\d[a-z]/gi)?.length ?? 0) >= 2);

/** `literal` says that the value is quoted or assigned as data, so that it cannot be an expression or prose. */
export function isPlausible(whole: string, expected: Expectation, literal: boolean): boolean {
  const value = whole.slice(0, 200);
  if (value.length < MIN_LENGTH[expected] || PLACEHOLDERS.some((pattern) => pattern.test(value))) return false;
  if (CONSTANT_NAME.test(value) || (!literal && CODE.test(value))) return false;
  if (expected !== 'password' && (/\s/.test(value) || TYPE_NAME.test(value))) return false;
  if (looksRandom(value) && !SENTENCE.test(value)) return true;
  if (expected === 'key') return false;
  if (!WORDS_ONLY.test(value)) return expected === 'password' && !/\s/.test(value);
  if (!literal) return /^[a-z-]{16,}$|^[A-Za-z]{32}/.test(value);
  // A passphrase is a row of words; a message begins with a capital.
  return expected === 'password' ? !/^\p{Lu}\S*\s/u.test(value) : value.length >= 10;
}
