import { groupBy } from '../../common/groups.ts';
import type { JsonObject } from '../../trace/model.ts';
import type { Importer } from '../importer.ts';
import { asLabel, asNumber, asObject, asObjects, asString, dig, isObject } from '../json.ts';
import { type Attributes, attributeColumns, attributesOf, firstAttribute, plainValue } from '../spans/attributes.ts';
import { CALL_ID_KEYS, connectionOf, contentOf, type SpanEvent, TOOL_NAME_KEYS } from '../spans/conventions.ts';
import { mergeSpans } from '../spans/merge.ts';
import { type Span, toolName, withDescendants } from '../spans/span.ts';
import { durationOf, timeOf } from '../time.ts';

const FAILED = new Set<unknown>([2, 'STATUS_CODE_ERROR', 'ERROR', 'Error', 'error']);
/** On the receiving side of a request, the peer is the caller. */
const SERVER_KINDS = new Set<unknown>([2, 'SPAN_KIND_SERVER', 'SpanKind.SERVER', 'SERVER']);

/** The JavaScript SDK's console exporter calls a span's id `id`. */
const isPrinted = (record: JsonObject): boolean => record.traceId !== undefined && record.duration !== undefined;
const idOf = (record: JsonObject): string | undefined =>
  asLabel(
    record.spanId ??
      record.span_id ??
      record.spanID ??
      asObject(record.context).span_id ??
      record['context.span_id'] ??
      (isPrinted(record) ? record.id : null),
  );
const traceOf = (record: JsonObject): string | undefined =>
  asLabel(
    record.traceId ??
      record.trace_id ??
      record.traceID ??
      asObject(record.context).trace_id ??
      record['context.trace_id'],
  );
const isLogRecord = (record: JsonObject): boolean => record.body !== undefined && record.name === undefined;

/**
 * OpenTelemetry spans, with GenAI or OpenInference attributes, in the OTLP envelope or as the SDKs, Phoenix, TRAIL
 * and Jaeger write them. Source: opentelemetry-proto, `trace/v1/trace.proto`.
 */
export const otlp: Importer = {
  recognises: (node) =>
    isObject(node) &&
    (node.attributes ?? node.span_attributes ?? node.tags ?? node.startTimeUnixNano ?? node.body ?? node.span_kind) !==
      undefined &&
    idOf(node) !== undefined,
  read(finds, reading) {
    const records = finds.map(({ node }) => asObject(node));
    const logs = groupBy(records.filter(isLogRecord), idOf);
    const spans = new Map<string, Span>();
    let format = 'otlp';
    const add = (record: JsonObject, holder: JsonObject | undefined): void => {
      const attributes = attributesOf(
        record.attributes ?? record.span_attributes ?? record.tags ?? attributeColumns(record),
      );
      if (attributes.has('openinference.span.kind') || record.span_kind) format = 'openinference';
      const span = toSpan(record, attributes, logs.get(idOf(record)) ?? [], holder);
      spans.set(span.trace + span.id, span);
    };
    // Log records stand in for their span until it turns up.
    for (const [first] of logs.values()) if (first) add(first, undefined);
    for (const top of records) {
      if (isLogRecord(top)) continue;
      for (const { record, holder } of withDescendants(top, 'child_spans')) add(record, holder);
    }
    return mergeSpans([...spans.values()], format, reading);
  },
};

function toSpan(record: JsonObject, attributes: Attributes, logs: JsonObject[], holder: JsonObject | undefined): Span {
  const events = [...asObjects(record.events ?? record.span_events), ...logs].map(toEvent);
  const { kind, input, output, system } = contentOf(attributes, events, record.span_kind);
  const name = asString(record.name ?? record.span_name ?? record.operationName) ?? '';
  const start = timeOf(
    record.startTimeUnixNano ??
      record.start_time ??
      record.startTime ??
      record.start_time_unix_nano ??
      record.timestamp ??
      record.timeUnixNano,
  );
  const end = timeOf(record.endTimeUnixNano ?? record.end_time ?? record.endTime ?? record.end_time_unix_nano);
  // Jaeger and the console exporter count microseconds.
  const duration = durationOf(record.duration) ?? (asNumber(record.duration) ?? 0) / 1000;
  return {
    id: idOf(record) ?? '',
    parent: parentOf(record) ?? (holder && idOf(holder)),
    trace: traceOf(record) ?? (holder && traceOf(holder)) ?? '',
    kind,
    name:
      kind === 'tool'
        ? (asLabel(firstAttribute(attributes, TOOL_NAME_KEYS)) ?? toolName(name))
        : (kind === 'agent' && asLabel(attributes.get('gen_ai.agent.name'))) || name,
    start,
    end: end ?? (start === undefined ? undefined : start + duration),
    input,
    output,
    system,
    callId: asLabel(firstAttribute(attributes, CALL_ID_KEYS)),
    error: errorOf(record, attributes, events),
    connection: SERVER_KINDS.has(record.kind) ? undefined : connectionOf(attributes),
    raw: record,
  };
}

function parentOf(record: JsonObject): string | undefined {
  const stated = record.parentSpanId ?? record.parent_span_id ?? record.parent_id ?? record.parentId;
  return asLabel(
    stated ??
      dig(record.parent, 'span_id') ??
      dig(record.parentSpanContext, 'spanId') ??
      asObjects(record.references)[0]?.spanID,
  );
}

function toEvent(record: JsonObject): SpanEvent {
  const fields = { ...Object.fromEntries(attributesOf(record.attributes)), ...asObject(plainValue(record.body)) };
  return { name: asString(record.name ?? record.eventName ?? record.event_name ?? fields['event.name']) ?? '', fields };
}

function errorOf(record: JsonObject, attributes: Attributes, events: SpanEvent[]): string | undefined {
  const status = asObject(record.status);
  const code =
    status.code ?? status.status_code ?? record.status_code ?? record.status ?? attributes.get('otel.status_code');
  const exception = events.find(({ name }) => name === 'exception');
  const failed = FAILED.has(code) || FAILED.has(attributes.get('gen_ai.tool.status')) || attributes.has('error.type');
  if (!failed && !exception) return undefined;
  return (
    asString(
      status.message || status.description || record.status_message || dig(exception?.fields, 'exception.message'),
    ) ?? ''
  );
}
