import type { JsonObject } from '../../trace/model.ts';
import { firstOf, isObject, type Value } from '../json.ts';
import type { Literal } from './literal.ts';

/** Keys that mark one step, message, span or log line, as opposed to something that holds many. */
const RECORD_KEYS = [
  ...['step', 'action', 'tool', 'role', 'type', 'parts', 'author', 'source', 'lc', 'jsonrpc'],
  ...['spanId', 'span_id', 'parent_id', 'run_type', 'start_time', 'parentUuid'],
];
const HOLDER_KEYS = ['steps', 'messages', 'observations', 'child_runs', 'child_spans', 'spans'];

const isRecord = (object: JsonObject): boolean =>
  firstOf(object, RECORD_KEYS) !== undefined && !Array.isArray(firstOf(object, HOLDER_KEYS));

/** What is whole in a cut-off value. The record being written goes, since half of its arguments would mislead. */
export function withoutUnfinished({ value, open }: Literal): Value {
  const items = open.flatMap((item, depth) => {
    const list = open[depth - 1];
    return isObject(item) && !isObject(list) ? [{ item, list }] : [];
  });
  const unfinished =
    items.find(({ item }) => isRecord(item)) ?? items.slice(-1).find(({ item }) => !holdsRecords(item));
  if (!unfinished) return value;
  unfinished.list?.pop();
  return unfinished.list && value;
}

function holdsRecords(value: Value): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.values(value).some((inner) => (isObject(inner) && isRecord(inner)) || holdsRecords(inner));
}
