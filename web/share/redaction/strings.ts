import { VIEW } from '../document.ts';
import { HIDDEN_HOST } from './marks.ts';

/** Keys under which a view holds only ids and words of its own. */
const OWN_KEYS = new Set(['id', 'finding', 'note', 'gone', 'remaining', 'role', 'status']);

function wordsOf(schema: unknown, words: Set<string>): Set<string> {
  if (typeof schema !== 'object' || schema === null) return words;
  const { literal, options } = schema as { literal?: unknown; options?: unknown };
  for (const word of [literal, options].flat()) if (typeof word === 'string') words.add(word);
  for (const [key, part] of Object.entries(schema)) if (key !== '~standard') wordsOf(part, words);
  return words;
}

/** The format's own words, such as `origin`. A password may well be one of them. */
const OWN_WORDS = wordsOf(VIEW, new Set([HIDDEN_HOST]));

const isOwnText = (key: string, text: string): boolean => OWN_KEYS.has(key) || OWN_WORDS.has(text);

/** A copy of a part of a view, with each text changed but the format's own. Whatever field is added later is covered. */
export function mapStrings<Value>(value: Value, change: (text: string) => string, key = ''): Value {
  if (typeof value === 'string') return (isOwnText(key, value) ? value : change(value)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, key)) as Value;
  const copy = { ...value };
  for (const name in copy) copy[name] = mapStrings(copy[name], change, name);
  return copy;
}

/** Every key and scalar of a call's arguments. */
export function addArgumentTexts(value: unknown, texts: Set<string>): void {
  if (typeof value === 'string' || typeof value === 'number') texts.add(String(value));
  if (typeof value !== 'object' || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    if (!Array.isArray(value)) texts.add(key);
    addArgumentTexts(item, texts);
  }
}

/** Every text in a part of a view that is not the format's own. */
export function addTexts(value: unknown, texts: Set<string>, key = ''): void {
  if (key === 'args' || key === 'values') addArgumentTexts(value, texts);
  else if (typeof value === 'string' && !isOwnText(key, value)) texts.add(value);
  else if (Array.isArray(value)) for (const item of value) addTexts(item, texts, key);
  else if (typeof value === 'object') for (const name in value) addTexts(value[name as keyof object], texts, name);
}
