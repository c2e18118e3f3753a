import type { CallStatus, CallStep, Json, PromptRole, Run, Step } from '../trace/model.ts';
import { Queues } from './queues.ts';
import type { Reading } from './reading.ts';
import type { Skipped } from './types.ts';

export interface CallPart {
  kind: 'call';
  tool: string;
  args: Json;
  id?: string;
}

export interface ResultPart {
  kind: 'result';
  /** Absent when only the outcome was recorded. */
  text?: string;
  status?: CallStatus;
  id?: string;
  tool?: string;
  /** Some logs write a call only as its result, with the arguments beside it. */
  args?: Json;
}

/** What every format comes down to. */
export type Part =
  | { kind: 'prompt'; role: PromptRole; text: string }
  | { kind: 'reply'; text: string }
  | CallPart
  | ResultPart
  | { kind: 'skip'; code: Skipped; label?: string };

/** Where and when a part was recorded. */
export interface Source {
  raw: unknown;
  time?: number;
  agent?: string;
}

interface Expected {
  call: CallStep;
  id: string | undefined;
}

export const UNNAMED_TOOL = 'unknown';
const ANY_TOOL = '';

/**
 * Turns parts, in the order they happened, into a run: it numbers steps, pairs results with calls and counts turns.
 * A turn ends when the model is given something new, so calls with no result or prompt between them share one.
 */
export class RunBuilder {
  readonly steps: Step[] = [];
  readonly reading: Reading;
  private readonly numbers = { prompt: 1, call: 0, reply: 1 };
  private readonly byId = new Queues<CallStep>(isAnswered);
  private readonly byTool = new Queues<Expected>(({ call }) => isAnswered(call));
  /** The latest turn's calls, which join `byTool` only if a result turns out to need it. */
  private latest: Expected[] = [];
  private turn = 0;
  private written = false;
  private ended = false;
  private writer: string | undefined;
  private pairedTurn = 0;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  add(parts: Part[], source: Source): void {
    for (const part of parts) {
      if (part.kind === 'prompt') this.prompt(part.role, part.text, source);
      else if (part.kind === 'reply') this.reply(part.text, source);
      else if (part.kind === 'call') this.expect(this.call(part.tool, part.args, source), part.id);
      else if (part.kind === 'result') this.result(part, source);
      else this.reading.skip(part.code, part.label);
    }
  }

  prompt(role: PromptRole, text: string, source: Source): void {
    if (!text.trim()) return;
    if (this.written) this.turn++;
    this.written = false;
    const author = role === 'user' && source.agent !== undefined ? 'agent' : role;
    const number = this.numbers.prompt++;
    this.push({ kind: 'prompt', number, turn: this.turn, role: author, text, raw: source.raw }, source);
  }

  reply(text: string, source: Source): void {
    if (!text.trim()) return;
    this.push({ kind: 'reply', number: this.numbers.reply++, turn: this.write(source), text, raw: source.raw }, source);
  }

  /** Adds a call that the caller will `answer` itself. */
  call(tool: string, args: Json, source: Source): CallStep {
    const turn = this.write(source);
    const step: CallStep = {
      kind: 'call',
      number: this.numbers.call++,
      turn,
      tool,
      args,
      // Set from the start, it lies within the object, and every pass over a run reads it sooner.
      observation: undefined,
      status: 'no-result',
      resultTurn: turn + 1,
      raw: source.raw,
    };
    if (source.time !== undefined) step.startedAt = source.time;
    this.push(step, source);
    return step;
  }

  answer(call: CallStep, { text, status = 'ok' }: Pick<ResultPart, 'text' | 'status'>, source: Source): void {
    if (text !== undefined) call.observation = text;
    call.status = status === 'ok' && call.observation === undefined ? 'no-result' : status;
    call.resultTurn = this.written ? this.turn + 1 : this.turn;
    if (source.time !== undefined && call.startedAt !== undefined && source.time >= call.startedAt) {
      call.durationMs = Math.round(source.time - call.startedAt);
    }
    addRaw(call, source.raw);
    this.endTurn();
  }

  /** The model read the result all the same, so it can be the origin of a value. */
  unrecordedCall({ tool, args }: ResultPart, source: Source): CallStep {
    if (args === undefined) this.reading.skip('orphan-results', tool);
    return this.call(tool ?? UNNAMED_TOOL, args ?? {}, { ...source, time: undefined });
  }

  /** For formats that record where a turn ends even when no result came. */
  endTurn(): void {
    this.ended = true;
  }

  finish(format: string, name = ''): Run {
    return { name, format, steps: this.steps };
  }

  private expect(call: CallStep, id: string | undefined): void {
    // Without an id, a result can only be trusted to answer the latest turn.
    if (call.turn !== this.pairedTurn) {
      this.byTool.clear();
      this.latest = [];
    }
    this.pairedTurn = call.turn;
    this.byId.add(id, call);
    this.latest.push({ call, id });
  }

  private result(part: ResultPart, source: Source): void {
    this.answer(this.byId.first(part.id) ?? this.callByName(part) ?? this.unrecordedCall(part, source), part, source);
  }

  private callByName({ id, tool }: ResultPart): CallStep | undefined {
    for (const expected of this.latest.splice(0)) {
      this.byTool.add(expected.call.tool, expected);
      this.byTool.add(ANY_TOOL, expected);
    }
    const match = this.byTool.first(tool ?? ANY_TOOL);
    return id === undefined || match?.id === undefined ? match?.call : undefined;
  }

  private write({ agent }: Source): number {
    if (this.written && (this.ended || agent !== this.writer)) this.turn++;
    this.written = true;
    this.ended = false;
    this.writer = agent;
    return this.turn;
  }

  private push(step: Step, { agent }: Source): void {
    this.reading.countStep();
    if (agent !== undefined) step.agent = agent;
    this.steps.push(step);
  }
}

export function isAnswered(call: CallStep): boolean {
  return call.status !== 'no-result';
}

/** Notes one more record that a step was read from. */
export function addRaw(step: Step, record: unknown): void {
  if (record === step.raw) return;
  if (!Array.isArray(step.raw)) step.raw = [step.raw, record];
  else if (step.raw.at(-1) !== record) step.raw.push(record);
}
