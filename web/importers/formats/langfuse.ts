import type { JsonObject } from '../../trace/model.ts';
import type { Importer } from '../importer.ts';
import { asLabel, asObject, asObjects, asString, isObject, isPresent, omit } from '../json.ts';
import { attributesOf, firstAttribute } from '../spans/attributes.ts';
import { ARGUMENT_KEYS, CALL_ID_KEYS, RESULT_KEYS, TOOL_NAME_KEYS } from '../spans/conventions.ts';
import { mergeSpans } from '../spans/merge.ts';
import { type Span, toolName } from '../spans/span.ts';
import { parseEmbedded } from '../text/parse.ts';
import { timeOf } from '../time.ts';

const KINDS = new Map<unknown, Span['kind']>([
  ['TOOL', 'tool'],
  ['GENERATION', 'model'],
  ['AGENT', 'agent'],
  ...['SPAN', 'CHAIN', 'EVENT', 'RETRIEVER', 'EVALUATOR', 'EMBEDDING', 'GUARDRAIL'].map(
    (type) => [type, 'other'] as const,
  ),
]);

const isObservation = (record: JsonObject): boolean =>
  KINDS.has(record.type) && (record.startTime ?? record.start_time) !== undefined;

/** Source: langfuse/langfuse, `packages/shared/src/domain/observations.ts`. SDK dumps use snake_case. */
export const langfuse: Importer = {
  recognises: (node) => isObject(node) && (isObservation(node) || asObjects(node.observations).some(isObservation)),
  read(finds, reading) {
    const spans = new Map<string, Span>();
    for (const { node } of finds) {
      const record = asObject(node);
      for (const span of isObservation(record) ? [toSpan(record)] : traceSpans(record))
        spans.set(span.trace + span.id, span);
    }
    return mergeSpans([...spans.values()], 'langfuse', reading);
  },
};

/** The trace itself holds the task and the answer, so it becomes the span around all others. */
function traceSpans(document: JsonObject): Span[] {
  const trace = asObject(document.trace ?? document);
  const spans = asObjects(document.observations).map(toSpan);
  const id = asLabel(trace.id) ?? spans[0]?.trace ?? '';
  const root: Span = {
    id: `trace ${id}`,
    trace: id,
    kind: 'other',
    name: asString(trace.name) ?? '',
    input: trace.input,
    output: trace.output,
    raw: omit(trace, ['observations']),
  };
  return [root, ...spans.map((span) => ({ ...span, trace: id }))];
}

function toSpan(record: JsonObject): Span {
  const stated = KINDS.get(record.type) ?? 'other';
  const metadata = asObject(stated === 'model' ? null : parseEmbedded(record.metadata));
  const attributes = attributesOf(parseEmbedded(metadata.attributes));
  const tool = asLabel(firstAttribute(attributes, TOOL_NAME_KEYS));
  const isEmpty = stated === 'model' && !isPresent(record.input ?? record.output);
  const kind = tool && stated === 'other' ? 'tool' : isEmpty ? 'other' : stated;
  const name = asString(record.name) ?? '';
  return {
    id: asLabel(record.id) ?? '',
    parent: asLabel(record.parentObservationId ?? record.parent_observation_id),
    trace: asLabel(record.traceId ?? record.trace_id) ?? '',
    kind,
    name: kind === 'tool' ? (tool ?? toolName(name)) : name,
    start: timeOf(record.startTime ?? record.start_time),
    end: timeOf(record.endTime ?? record.end_time),
    input: record.input ?? (kind === 'tool' ? firstAttribute(attributes, ARGUMENT_KEYS) : undefined),
    output: record.output ?? (kind === 'tool' ? firstAttribute(attributes, RESULT_KEYS) : undefined),
    callId: asLabel(firstAttribute(attributes, CALL_ID_KEYS) ?? metadata.tool_call_id ?? metadata.toolCallId),
    error: record.level === 'ERROR' ? (asString(record.statusMessage ?? record.status_message) ?? '') : undefined,
    raw: record,
  };
}
