import { createScanner } from 'jsonc-parser';
import type { Range } from '../../trace/model.ts';

/** One line of a JSON text laid out as a tree: a scalar, or the opening of an object or array. */
export interface JsonLine extends Range {
  kind: 'object' | 'array' | 'string' | 'literal';
  /** The keys and indexes that lead to it. It is reused from line to line. */
  path: readonly (string | number)[];
}

export const looksLikeJson = (text: string): boolean => /^\s*(\{\s*["}]|\[\s*[[{"\d\]-])/.test(text.slice(0, 200));

/**
 * Walks JSON token by token, so neither a cut-off end nor any depth stops it.
 * Returns false if it meets something that is not JSON.
 */
export function walkJson(text: string, visit: (line: JsonLine) => 'stop' | undefined): boolean {
  const scanner = createScanner(text, true);
  const path: (string | number)[] = [];
  let expectsKey = false;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const end = start + scanner.getTokenLength();
    const first = text.charAt(start);
    const last = path.length - 1;
    const parent = path[last];
    if (first === '}' || first === ']') {
      path.pop();
      expectsKey = false;
    } else if (first === ',') {
      expectsKey = typeof parent === 'string';
      if (typeof parent === 'number') path[last] = parent + 1;
    } else if (expectsKey) {
      if (first !== '"') return false;
      path[last] = scanner.getTokenValue();
      expectsKey = false;
    } else if (first !== ':') {
      const kind = kindOf(first);
      if (!kind || (parent === undefined && kind !== 'object' && kind !== 'array')) return false;
      const isClosed = kind === 'string' && scanner.getTokenError() === 0;
      const range = kind === 'string' ? { start: start + 1, end: isClosed ? end - 1 : end } : { start, end };
      if (visit({ ...range, kind, path }) === 'stop') return true;
      expectsKey = kind === 'object';
      if (kind === 'object' || kind === 'array') path.push(expectsKey ? '' : 0);
    }
  }
  return true;
}

function kindOf(first: string): JsonLine['kind'] | undefined {
  if (first === '{') return 'object';
  if (first === '[') return 'array';
  if (first === '"') return 'string';
  return /[\dtfn-]/.test(first) ? 'literal' : undefined;
}

/** The path of the JSON field that holds an offset, as in `owner.links[0].url`. */
export function jsonPathAt(text: string, offset: number): string {
  let found = '';
  if (!looksLikeJson(text)) return found;
  walkJson(text, ({ start, end, path }) => {
    if (end < offset) return undefined;
    if (start <= offset) found = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    return 'stop';
  });
  return found.replace(/^\./, '');
}
