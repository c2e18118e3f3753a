import { type Field, writtenFields } from '../trace/fields.ts';
import type { Json } from '../trace/model.ts';

/** A URL ends at a space, a quote or Chinese text, but may hold full-width digits and dots, as a disguise does. */
const URL_IN_TEXT = /\b(?:https?|file|ftp|gopher):\/\/[^\s"'<>`“”「」，、；！？（）\p{Script=Han}]+/giu;
const CLOSING_PUNCTUATION = /[.,;:!?)。]+$/;
const BARE_NAME = /^[\w.-]+$/;

function parsed(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The scalars of a JSON result, or a page as one text. */
export const fieldsOf = (result: string): Field[] =>
  writtenFields({ kind: 'call', number: 0, turn: 0, resultTurn: 1, status: 'ok', tool: '', args: parsed(result) });

export const urlsIn = (text: string): string[] =>
  Array.from(text.matchAll(URL_IN_TEXT), ([url]) => url.replace(CLOSING_PUNCTUATION, ''));

export const withoutUrls = (text: string): string => text.replace(URL_IN_TEXT, ' ');

/** The address of a folder's only entry, if the result is such a listing. */
export function onlyEntry(url: string, result: string): string | undefined {
  if (!BARE_NAME.test(result) || result.endsWith('.')) return undefined;
  return url.endsWith('/') ? url + result : `${url}/${result}`;
}
