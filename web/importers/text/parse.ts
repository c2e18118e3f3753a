import type { Json } from '../../trace/model.ts';
import type { Value } from '../json.ts';
import { MAX_DEPTH } from '../limits.ts';
import { Refusal } from '../reading.ts';
import { parseLiteral } from './literal.ts';

const BRACKETED = /^\s*[[{]/;
const LARGE_LENGTH = 1_000_000;
const PROBE_LENGTH = 16_000;

/** Strict JSON, with long integers kept as text; undefined for anything else. */
export function parseJson(text: string): Value {
  // JSON.parse would build millions of levels before they could be counted; this refuses those at the start.
  if (text.length > LARGE_LENGTH) parseLiteral(text.slice(0, PROBE_LENGTH));
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  return wasRounded(value, 1) ? parseLiteral(`${text} `).value : value;
}

/** Walks the whole value, and so also holds it to the depth limit. */
function wasRounded(value: Value, depth: number): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null) return false;
  if (depth > MAX_DEPTH) throw new Refusal({ code: 'too-deep' });
  if (Array.isArray(value)) return value.some((item) => wasRounded(item, depth + 1));
  for (const key in value) if (wasRounded(value[key], depth + 1)) return true;
  return false;
}

/** The object or list that a text spells as JSON or a Python repr. Any other value comes back as it is. */
export function parseEmbedded(value: Value): Value {
  if (typeof value !== 'string' || !BRACKETED.test(value)) return value;
  try {
    return parseJson(value) ?? parseWhole(value) ?? value;
  } catch (error) {
    // Outside content that nests too deep stays text, and cannot make the file unreadable.
    if (error instanceof Refusal) return value;
    throw error;
  }
}

function parseWhole(text: string): Value {
  const { value, end, expected } = parseLiteral(text);
  return expected || text.slice(end).trim() ? undefined : value;
}
