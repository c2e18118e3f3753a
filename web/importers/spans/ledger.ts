import { addTo } from '../../common/groups.ts';
import type { CallStep, Json } from '../../trace/model.ts';
import {
  addRaw,
  type CallPart,
  isAnswered,
  type Part,
  type ResultPart,
  type RunBuilder,
  type Source,
} from '../builder.ts';
import { asText, isObject } from '../json.ts';
import { Queues } from '../queues.ts';

/** Langfuse lists the tools on offer as tool messages. */
const TOOL_DEFINITION = /^\{"(?:type":"function"|function":|name":"[^"]*","(?:description|input_schema|parameters)")/;

/**
 * Telemetry records a call up to three ways: in the model's response, as a tool span, and in the history of every
 * later request. The ledger adds each thing to the run once, from whichever record comes first.
 */
export class Ledger {
  private readonly run: RunBuilder;
  private readonly hasToolSpans: boolean;
  /** How often each text has been added, and which calls have each id or signature. */
  private readonly texts = new Map<string, number>();
  private readonly calls = new Map<string, CallStep[]>();
  private readonly executed = new Set<CallStep>();
  private readonly recalled = new Set<CallStep>();
  private readonly awaitingSpan = new Queues<CallStep>((call) => this.executed.has(call) || isAnswered(call));
  private readonly awaitingHistory = new Queues<CallStep>((call) => this.recalled.has(call));

  constructor(run: RunBuilder, hasToolSpans: boolean) {
    this.run = run;
    this.hasToolSpans = hasToolSpans;
  }

  /** What a model wrote is new, unless the exporter lists a call twice. */
  addResponse(parts: Part[], source: Source): void {
    for (const part of parts) {
      if (part.kind === 'result') this.addResult(part, this.latest(part.id), source, new Map());
      else if (part.kind !== 'call') this.addText(part, source);
      else if (!this.isOpen(part)) {
        const call = this.addCall(part, source);
        this.awaitingSpan.add(signature(part), call);
        this.awaitingSpan.add(part.tool, call);
      }
    }
  }

  /** In a history, the nth copy of anything is new only if fewer than n are known. */
  addHistory(parts: Part[], source: Source): void {
    const seen = new Map<string, number>();
    const paired = new Set<CallStep>();
    const waiting = new Queues<CallStep>((call) => paired.has(call));
    for (const part of parts) {
      if (part.kind === 'call') {
        const call = this.recall(part, seen) ?? this.addCall(part, source);
        this.recalled.add(call);
        for (const key of [idKey(part.id), part.tool, '']) waiting.add(key, call);
      } else if (part.kind === 'result') {
        const call = waiting.first(idKey(part.id) ?? part.tool ?? '') ?? this.latest(part.id) ?? waiting.first('');
        if (call) paired.add(call);
        this.addResult(part, call, source, seen);
      } else if (part.kind !== 'skip' && this.isNew(part, seen)) this.addText(part, source);
    }
  }

  /** The call that a tool span carries out. */
  addExecution(part: CallPart, source: Source): CallStep {
    const byId = this.latest(part.id);
    const sameId = byId?.tool === part.tool && !(this.executed.has(byId) && isAnswered(byId)) ? byId : undefined;
    const call =
      sameId ??
      this.awaitingSpan.first(signature(part)) ??
      this.awaitingSpan.first(part.tool) ??
      this.addCall(part, source);
    this.executed.add(call);
    addRaw(call, source.raw);
    return call;
  }

  private addCall(part: CallPart, source: Source): CallStep {
    const call = this.run.call(part.tool, part.args, source);
    const key = signature(part);
    addTo(this.calls, key, call);
    this.awaitingHistory.add(key, call);
    if (part.id === undefined) this.awaitingHistory.add(part.tool, call);
    else addTo(this.calls, `#${part.id}`, call);
    return call;
  }

  private recall(part: CallPart, seen: Map<string, number>): CallStep | undefined {
    const key = idKey(part.id) ?? signature(part);
    const known = this.calls.get(key)?.[tally(seen, key) - 1];
    if (known || part.id === undefined) return known;
    // The first record of the call had no id, or another one.
    const call = this.awaitingHistory.first(signature(part)) ?? this.awaitingHistory.first(part.tool);
    if (call) addTo(this.calls, key, call);
    return call;
  }

  private addResult(part: ResultPart, call: CallStep | undefined, source: Source, seen: Map<string, number>): void {
    if (call) {
      if (call.observation === undefined)
        this.run.answer(call, { ...part, status: isAnswered(call) ? call.status : part.status }, source);
      return;
    }
    const text = part.text ?? '';
    if (TOOL_DEFINITION.test(text) || !this.isNew(part, seen)) return;
    tally(this.texts, textKey(part));
    // A code agent is shown what its code printed, after the calls that the code made.
    if (part.id === undefined && this.hasToolSpans) this.run.prompt('environment', text, source);
    else this.run.answer(this.run.unrecordedCall(part, source), part, source);
  }

  private addText(part: Exclude<Part, CallPart | ResultPart>, source: Source): void {
    if (part.kind !== 'skip') tally(this.texts, textKey(part));
    this.run.add([part], source);
  }

  private isNew(part: { kind: string; text?: string }, seen: Map<string, number>): boolean {
    const key = textKey(part);
    return tally(seen, key) > (this.texts.get(key) ?? 0);
  }

  private isOpen({ id, tool }: CallPart): boolean {
    const call = this.latest(id);
    return call?.tool === tool && !isAnswered(call);
  }

  private latest(id: string | undefined): CallStep | undefined {
    return this.calls.get(idKey(id) ?? '')?.at(-1);
  }
}

const idKey = (id: string | undefined): string | undefined => (id === undefined ? undefined : `#${id}`);
/** A harness may add to the end of a reply before it goes into the history. */
const REPLY_KEY_LENGTH = 100;
const textKey = ({ kind, text = '' }: { kind: string; text?: string }): string =>
  `${kind} ${text.trim().slice(0, kind === 'reply' ? REPLY_KEY_LENGTH : undefined)}`;
const signature = ({ tool, args }: CallPart): string => `${tool} ${asText(sorted(args))}`;
const sorted = (args: Json): Json =>
  isObject(args) ? Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1)) : args;

function tally(counts: Map<string, number>, key: string): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}
