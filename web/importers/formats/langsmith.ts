import type { JsonObject } from '../../trace/model.ts';
import type { Importer } from '../importer.ts';
import { asLabel, asObject, asString, dig, isObject, isPresent } from '../json.ts';
import { mergeSpans } from '../spans/merge.ts';
import { type Span, withDescendants } from '../spans/span.ts';
import { timeOf } from '../time.ts';

const KINDS = new Map<unknown, Span['kind']>([
  ['tool', 'tool'],
  ['llm', 'model'],
  ['chat_model', 'model'],
]);

/** What LangSmith calls a run is a span. Source: langchain-ai/langsmith-sdk, `python/langsmith/schemas.py`. */
export const langsmith: Importer = {
  recognises: (node) => isObject(node) && (typeof node.run_type === 'string' || typeof node.dotted_order === 'string'),
  read(finds, reading) {
    // Ingestion writes a span twice: a `post` when it starts and a `patch` when it ends.
    const records = new Map<unknown, JsonObject>();
    for (const { node } of finds) {
      const top = asObject(node);
      for (const { record, holder } of withDescendants(top, 'child_runs')) {
        const inherited = {
          parent_run_id: holder?.id ?? null,
          trace_id: top.trace_id ?? (top.parent_run_id ? '' : (top.id ?? '')),
        };
        const stated = Object.entries(record).filter(([key, value]) => isPresent(value) && key !== 'child_runs');
        const key = record.id ?? record.run_id ?? record;
        records.set(key, { ...inherited, ...records.get(key), ...Object.fromEntries(stated) });
      }
    }
    const spans = [...records.values()].map(toSpan);
    // Without trace ids, nothing tells one trace from another.
    const isOneTrace = spans.some((span) => span.trace === '');
    return mergeSpans(isOneTrace ? spans.map((span) => ({ ...span, trace: '' })) : spans, 'langsmith', reading);
  },
};

function toSpan(record: JsonObject, index: number): Span {
  return {
    id: asLabel(record.id ?? record.run_id) ?? String(index),
    parent: asLabel(record.parent_run_id),
    trace: asLabel(record.trace_id) ?? '',
    kind: KINDS.get(record.run_type) ?? 'other',
    name: asString(record.name) ?? '',
    start: timeOf(record.start_time),
    end: timeOf(record.end_time),
    input: record.inputs,
    output: record.outputs,
    callId: asLabel(dig(record.extra, 'tool_call_id')),
    error: asString(record.error) || undefined,
    raw: record,
  };
}
