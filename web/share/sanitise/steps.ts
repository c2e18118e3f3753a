import { type CallStep, type Json, type JsonObject, READ_TEXT, type Step } from '../../trace/model.ts';
import type { Bodies } from '../document.ts';
import { applyEdits, type Edited } from '../redaction/edits.ts';
import { isBody, windowsAround } from '../redaction/excerpts.ts';
import type { Hidden } from '../redaction/hidden.ts';
import type { Redactor } from '../redaction/redactor.ts';
import type { Anchors } from './anchors.ts';
import type { Places } from './places.ts';

export interface Plan {
  redactor: Redactor;
  places: Places;
  anchors: Anchors;
  bodies: Bodies;
  answers: Map<number, Hidden>;
}

const ARRAY_INDEX = /^(?:0|[1-9]\d*)$/;

/** Makes the copy of one step that is sent, and records in `places` how its texts changed. */
export class StepCopier {
  isTouched = false;
  readonly #index: number;
  readonly #plan: Plan;
  #nextField = 0;

  constructor(index: number, plan: Plan) {
    this.#index = index;
    this.#plan = plan;
  }

  /** Each field is named, so that nothing is sent by default. The raw record never is. */
  copy(step: Step): Step {
    const { number, turn } = step;
    const agent = step.agent && this.#name(step.agent);
    if (step.kind === 'call') return this.#call(step, agent);
    if (step.kind === 'reply') return { kind: 'reply', number, turn, agent, text: this.#body(step.text, 0) };
    return { kind: 'prompt', number, turn, agent, role: step.role, text: this.#body(step.text, READ_TEXT) };
  }

  #call(call: CallStep, agent: string | undefined): CallStep {
    const { kind, number, turn, status, resultTurn, startedAt, durationMs } = call;
    const tool = this.#name(call.tool);
    const args = this.#argument(call.args, '');
    const observation = call.observation && this.#observation(call.observation);
    const connections = call.connections?.map(({ target, addresses }) => ({
      target: target && this.#name(target),
      addresses: addresses.map((address) => this.#name(address)),
    }));
    return {
      kind,
      number,
      turn,
      agent,
      tool,
      args,
      observation,
      status,
      resultTurn,
      startedAt,
      durationMs,
      connections,
    };
  }

  #name(name: string): string {
    const hidden = this.#plan.redactor.hide(name);
    this.isTouched ||= hidden !== name;
    return hidden;
  }

  #observation(text: string): string {
    const { answers, redactor } = this.#plan;
    const answer = answers.get(this.#index);
    if (!answer) return this.#body(text, READ_TEXT);
    const whole = { start: 0, end: text.length, text: redactor.standInFor(answer) };
    return this.#recorded(text, READ_TEXT, applyEdits(text, [whole]));
  }

  #body(text: string, field: number): string {
    const { redactor, anchors, bodies } = this.#plan;
    if (bodies === 'whole') return this.#recorded(text, field, redactor.edit(text));
    const windows = bodies === 'none' ? [] : windowsAround(text, anchors(this.#index, field));
    return this.#recorded(text, field, redactor.edit(text, windows));
  }

  #recorded(original: string, field: number, edited: Edited): string {
    if (edited.text === original) return original;
    this.isTouched = true;
    this.#plan.places.record(this.#index, field, edited);
    return edited.text;
  }

  /** Walks in the order of `writtenFields`, and keeps that order. */
  #argument(value: Json, key: string): Json {
    if (Array.isArray(value)) return value.map((item) => this.#argument(item, key));
    if (typeof value === 'object' && value !== null) return this.#object(value);
    const field = this.#nextField++;
    if (typeof value === 'boolean' || value === null) return value;
    const text = String(value);
    if (isBody({ key, value })) return this.#body(text, field);
    const sent = this.#recorded(text, field, this.#plan.redactor.editWhole(text));
    return sent === text ? value : sent;
  }

  #object(object: JsonObject): JsonObject {
    const entries = new Map<string, Json>();
    let isRenamed = false;
    for (const [key, value] of Object.entries(object)) {
      let name = this.#name(key);
      isRenamed ||= name !== key;
      // Two keys may get one stand-in, and a key that is a number would move in front of it.
      while (entries.has(name) || (isRenamed && ARRAY_INDEX.test(name))) name += ' ';
      entries.set(name, this.#argument(value, key));
    }
    return Object.fromEntries(entries);
  }
}
