import type { Json, JsonObject } from '../trace/model.ts';

/** What looking up a key in a trace gives. */
export type Value = Json | undefined;

const NOTHING: JsonObject = Object.freeze({});

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const isPresent = (value: Value): value is NonNullable<Json> => value !== undefined && value !== null;

// A trace may hold anything under any key. These give the expected type or a harmless stand-in.

export const asObject = (value: Value): JsonObject => (isObject(value) ? value : NOTHING);
export const asArray = (value: Value): Json[] => (Array.isArray(value) ? value : []);
export const asObjects = (value: Value): JsonObject[] => asArray(value).filter(isObject);
export const asString = (value: Value): string | undefined => (typeof value === 'string' ? value : undefined);
export const asNumber = (value: Value): number | undefined => (typeof value === 'number' ? value : undefined);

/** An id or name, which a trace may write as text or as a number. */
export function asLabel(value: Value): string | undefined {
  return typeof value === 'number' ? String(value) : asString(value) || undefined;
}

export function asText(value: Value): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? null);
}

/** The value of the first of `keys` that has one. */
export function firstOf(object: JsonObject, keys: readonly string[]): Value {
  for (const key of keys) {
    const value = object[key];
    if (isPresent(value)) return value;
  }
  return undefined;
}

export function dig(value: Value, ...path: string[]): Value {
  let inner = value;
  for (const key of path) inner = asObject(inner)[key];
  return inner;
}

/** Sets a key that a trace chose; plain assignment would lose `__proto__`. */
export function setOwn(object: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function omit(object: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
