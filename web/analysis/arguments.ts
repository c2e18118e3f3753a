import { createScanner } from 'jsonc-parser';
import { writtenFields } from '../trace/fields.ts';
import type { CallStep } from '../trace/model.ts';
import { type Excerpt, rewrite, slice, wholeField } from './excerpt.ts';

/** One scalar of a call's arguments, or of the JSON inside one of them. */
export interface Argument extends Excerpt {
  /** The nearest object key above it. */
  key: string;
  /** The path of the field that holds it. */
  path: string;
  /** An item of an array. */
  listed: boolean;
}

const MAX_NESTING = 4;
const STARTS_AS_JSON = /^\s*(?:\{\s*"|\[\s*["{])/;
const ESCAPE = /\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|([0-7]{3})|(.))/g;
const CONTROL_ESCAPES = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' }));

/** Undoes one layer of the backslash escapes that JSON and most languages share. */
export const unescapeString = (excerpt: Excerpt): Excerpt =>
  rewrite(excerpt, ESCAPE, ([, unit, byte, octal, letter]) =>
    letter === undefined
      ? String.fromCharCode(Number.parseInt(unit ?? byte ?? octal ?? '', octal ? 8 : 16))
      : (CONTROL_ESCAPES.get(letter) ?? letter),
  );

export const mayHoldJson = (text: string): boolean => STARTS_AS_JSON.test(text);

/** A call's scalars in order. An argument that holds JSON as text is replaced by the scalars inside it. */
export function argumentsOf(call: CallStep): Argument[] {
  const found: Argument[] = [];
  writtenFields(call).forEach(({ text, key, path }, field) => {
    const { locate } = wholeField(text, field);
    add({ text, locate, field, start: 0, end: text.length, key, path, listed: path.endsWith(']') }, 0, found);
  });
  return found;
}

function add(argument: Argument, depth: number, found: Argument[]): void {
  const inner = depth < MAX_NESTING && mayHoldJson(argument.text) ? scalarsIn(argument) : undefined;
  if (!inner) found.push(argument);
  else for (const scalar of inner) add(scalar, depth + 1, found);
}

/** Nothing if the text is not made of JSON's tokens. Reading tokens, not a tree, is safe at any depth. */
function scalarsIn(argument: Argument): Argument[] | undefined {
  const { text } = argument;
  const scanner = createScanner(text);
  const scalars: Argument[] = [];
  let { key } = argument;
  let previous = '';
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    if (token.trim() === '') continue;
    if (scanner.getTokenError() || !/^(?:["\d[\]{},:-]|true$|false$|null$)/.test(token)) return undefined;
    if (token === ':') key = takeKey(scalars);
    if (/^["\w-]/.test(token)) {
      const quote = token.startsWith('"') ? 1 : 0;
      const body = slice(argument, scanner.getTokenOffset() + quote, scanner.getPosition() - quote);
      scalars.push({ ...unescapeString(body), key, path: argument.path, listed: previous !== ':' });
    }
    previous = token;
  }
  return scalars;
}

/** The string before a colon was a key. It stays among the scalars only if it could hold an address. */
function takeKey(scalars: Argument[]): string {
  const key = scalars.pop();
  if (key && /[.:]/.test(key.text)) scalars.push({ ...key, key: '', listed: false });
  return key?.text ?? '';
}
