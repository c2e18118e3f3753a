import { groupBy } from '../../common/groups.ts';
import type { CallStep, Run } from '../../trace/model.ts';
import { type CallPart, type Part, type ResultPart, RunBuilder } from '../builder.ts';
import { isPresent } from '../json.ts';
import type { Reading } from '../reading.ts';
import { Ledger } from './ledger.ts';
import { requestParts, responseParts, toolArguments, toolResult } from './payloads.ts';
import { type Span, toolName } from './span.ts';
import { type PlacedSpan, placeSpans } from './tree.ts';

const SHORT_ID = 8;

/** One run for each trace among the spans. */
export function mergeSpans(spans: Span[], format: string, reading: Reading): Run[] {
  const traces = groupBy(spans, (span) => span.trace);
  return [...traces].map(([id, own]) => {
    const timeline = new Timeline(own, reading);
    timeline.play();
    return timeline.run.finish(format, traces.size > 1 ? `${timeline.rootName} · ${id.slice(-SHORT_ID)}` : '');
  });
}

interface Execution {
  call: CallStep;
  result: ResultPart;
}

/** Replays a trace in time order: a model span counts from its start, and a tool's result from its end. */
class Timeline {
  readonly run: RunBuilder;
  readonly rootName: string;
  private readonly placed: PlacedSpan[];
  private readonly responses = new Map<Span, Part[]>();
  private readonly executions = new Map<PlacedSpan, Execution>();
  /** Absent when tool spans are all there is, so that nothing needs matching. */
  private readonly ledger: Ledger | undefined;

  constructor(spans: Span[], reading: Reading) {
    this.run = new RunBuilder(reading);
    for (const span of spans) if (span.kind === 'model') this.responses.set(span, responseParts(span));
    if (!spans.some(isTool)) promoteRequested(spans, [...this.responses.values()].flat());
    this.placed = placeSpans(spans);
    this.rootName = this.placed[0]?.span.name ?? '';
    if (!spans.every(isTool)) this.ledger = new Ledger(this.run, spans.some(isTool));
  }

  play(): void {
    // The outer spans sum a trace up, and are read only for what its model spans leave out.
    const summaries = this.placed.filter(isSummary).map(({ span }) => span);
    this.open(summaries.find(({ input }) => isPresent(input)));
    this.playSpans();
    const closing =
      this.run.steps.at(-1)?.kind === 'reply' ? undefined : summaries.find(({ output }) => isPresent(output));
    if (closing) this.ledger?.addHistory(responseParts(closing), { raw: closing.raw });
    this.countMissingContent();
  }

  private open(summary: Span | undefined): void {
    if (!summary) return;
    const first = this.placed.find(({ span, tool, wrapsModel }) => span.kind === 'model' && !tool && !wrapsModel);
    const request = first ? requestParts(first.span) : [];
    const isSystem = (part: Part): boolean => part.kind === 'prompt' && part.role === 'system';
    if (request.some(isSystem)) return;
    const parts = requestParts(summary);
    this.ledger?.addHistory(request.length > 0 ? parts.filter(isSystem) : parts, { raw: summary.raw });
  }

  private playSpans(): void {
    const ending = this.placed.filter(({ span }) => isTool(span) && endOf(span) > (span.start ?? 0));
    ending.sort((a, b) => endOf(b.span) - endOf(a.span) || (a.span.start ?? 0) - (b.span.start ?? 0));
    const finishUntil = (time: number): void => {
      for (let next = ending.at(-1); next && endOf(next.span) <= time; next = ending.at(-1)) {
        this.finish(next);
        ending.pop();
      }
    };
    for (const item of this.placed) {
      finishUntil(item.span.start ?? 0);
      this.start(item);
    }
    finishUntil(Number.POSITIVE_INFINITY);
  }

  private start(item: PlacedSpan): void {
    const { span, agent, tool, model, wrapsModel } = item;
    if (isTool(span)) this.execute(item);
    else if (span.kind === 'model' && !wrapsModel) {
      this.ledger?.addHistory(requestParts(span), { raw: span.raw, agent });
      this.ledger?.addResponse(this.responses.get(span) ?? [], { raw: span.raw, agent });
    } else if (span.kind === 'other' && span.parent !== undefined && !span.connection) {
      this.run.reading.skip('unknown-records', span.name);
    }
    // What runs under a model span is the connection to the model's provider.
    const caller = isTool(span) ? item : span.kind === 'model' || model ? undefined : tool;
    const call = caller && this.executions.get(caller)?.call;
    if (!call || !span.connection) return;
    call.connections ??= [];
    call.connections.push(span.connection);
  }

  private execute(item: PlacedSpan): void {
    const { span, agent, tool } = item;
    const result = toolResult(span);
    const part: CallPart = {
      kind: 'call',
      id: span.callId ?? result.id,
      tool: span.name,
      args: toolArguments(span.input),
    };
    const source = { raw: span.raw, agent };
    // Two layers of instrumentation around one call nest two spans of one name.
    const enclosing = tool?.span.name === span.name && !tool.delegate ? this.executions.get(tool)?.call : undefined;
    const call = enclosing ?? this.ledger?.addExecution(part, source) ?? this.run.call(part.tool, part.args, source);
    if (span.start !== undefined && !enclosing) call.startedAt = span.start;
    this.executions.set(item, { call, result });
    if (endOf(span) <= (span.start ?? 0)) this.finish(item);
  }

  private finish(item: PlacedSpan): void {
    const execution = this.executions.get(item);
    if (execution) this.run.answer(execution.call, execution.result, { raw: item.span.raw, time: item.span.end });
  }

  private countMissingContent(): void {
    for (const [{ span }, { call }] of this.executions) {
      if (!isPresent(span.input) && call.observation === undefined) this.run.reading.skip('no-content');
    }
  }
}

const isTool = (span: Span): boolean => span.kind === 'tool';
const endOf = (span: Span): number => span.end ?? span.start ?? 0;

function isSummary({ span, tool, wrapsModel }: PlacedSpan, index: number): boolean {
  if (tool || isTool(span)) return false;
  return span.kind === 'model'
    ? wrapsModel === true
    : span.kind === 'agent' || span.parent === undefined || index === 0;
}

/** Where no span is marked as a tool, those named after a tool that the model asked for are. */
function promoteRequested(spans: Span[], responses: Part[]): void {
  const requested = new Set(responses.map((part) => part.kind === 'call' && part.tool));
  for (const span of spans) {
    const name = toolName(span.name);
    if (span.kind === 'other' && requested.has(name)) Object.assign(span, { kind: 'tool', name });
  }
}
