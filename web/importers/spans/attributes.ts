import type { Json, JsonObject } from '../../trace/model.ts';
import { asArray, asLabel, asObject, isObject, isPresent, setOwn, type Value } from '../json.ts';

export type Attributes = Map<string, Json>;

/** OpenInference's stand-in for content that was hidden. */
const HIDDEN = '__REDACTED__';
const NAMESPACE =
  /^(?:(?:llm|gen_ai|openinference|input|output|tool|ai|traceloop)(?:\.tool(?:\.call)?|\.span|\.operation)?|llm\.\w+_messages.*)$/;
const WRAPPING_SEGMENTS = new Set(['message', 'message_content', 'tool_call']);
const COLUMN_PREFIX = 'attributes.';
const MAX_SEGMENTS = 12;

/** From OTLP's typed list, Jaeger's tags, a plain map, or Phoenix's nested one. */
export function attributesOf(value: Value): Attributes {
  const attributes: Attributes = new Map();
  if (isObject(value)) for (const key in value) add(attributes, key, value[key]);
  for (const item of asArray(value)) {
    const { key, value: typed } = asObject(item);
    add(attributes, asLabel(key) ?? '', plainValue(typed));
  }
  return attributes;
}

/** Phoenix's data frame has a column for each attribute. */
export function attributeColumns(row: JsonObject): JsonObject {
  const columns = Object.entries(row).filter(([key]) => key.startsWith(COLUMN_PREFIX));
  return Object.fromEntries(columns.map(([key, value]) => [key.slice(COLUMN_PREFIX.length), value]));
}

function add(attributes: Attributes, key: string, value: Value): void {
  if (!isPresent(value) || value === HIDDEN) return;
  if (typeof value !== 'object' || !NAMESPACE.test(key)) attributes.set(key, value);
  else for (const [name, inner] of Object.entries(value)) add(attributes, `${key}.${name}`, inner);
}

/** Source: opentelemetry-proto, `common/v1/common.proto` (AnyValue). */
export function plainValue(typed: Value): Json {
  if (!isObject(typed)) return typed ?? null;
  const scalar = typed.stringValue ?? typed.string_value ?? typed.intValue ?? typed.doubleValue ?? typed.boolValue;
  if (scalar !== undefined) return scalar;
  if (typed.arrayValue) return asArray(asObject(typed.arrayValue).values).map(plainValue);
  if (!typed.kvlistValue) return Object.keys(typed).length > 0 ? typed : null;
  const entries = asArray(asObject(typed.kvlistValue).values).map(asObject);
  return Object.fromEntries(entries.map(({ key, value }) => [asLabel(key) ?? '', plainValue(value)]));
}

export function firstAttribute(attributes: Attributes, keys: readonly string[]): Value {
  for (const key of keys) {
    const value = attributes.get(key);
    if (value !== undefined) return value;
  }
  return undefined;
}

/** Rebuilds messages that were flattened to keys such as `gen_ai.prompt.0.tool_calls.1.name`. */
export function indexedMessages(attributes: Attributes, prefix: string, role: string): Json[] | undefined {
  const root: JsonObject = {};
  for (const [key, value] of attributes) {
    if (!key.startsWith(prefix)) continue;
    const path = key
      .slice(prefix.length)
      .split('.', MAX_SEGMENTS)
      .filter((segment) => !WRAPPING_SEGMENTS.has(segment));
    setPath(
      root,
      path.map((segment) => (segment === 'contents' ? 'parts' : segment)),
      value,
    );
  }
  const messages = asArray(withLists(root)).filter(isObject);
  return messages.length > 0 ? messages.map((message) => ({ role, content: null, ...message })) : undefined;
}

function setPath(root: JsonObject, path: string[], value: Json): void {
  let holder = root;
  for (const segment of path.slice(0, -1)) {
    if (!Object.hasOwn(holder, segment) || !isObject(holder[segment])) setOwn(holder, segment, {});
    holder = asObject(holder[segment]);
  }
  setOwn(holder, path.at(-1) ?? '', value);
}

/** Objects keep integer keys in numeric order, so their values are already the list. */
function withLists(value: Json): Json {
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, withLists(inner)] as const);
  const isList = entries.length > 0 && entries.every(([key]) => /^\d+$/.test(key));
  return isList ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}
