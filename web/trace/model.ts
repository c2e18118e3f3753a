export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export type CallStatus = 'ok' | 'error' | 'denied' | 'no-result';

/**
 * Who wrote a prompt. `harness` is text that the agent's own program injected;
 * `agent` is a sub-agent's task or a summary, which the model wrote; `environment` is an observation that no call owns.
 */
export type PromptRole = 'system' | 'user' | 'harness' | 'agent' | 'environment';

interface StepBase {
  /** For a call, the trace's own number, or else its count from 0. Prompts and replies each count from 1. */
  number: number;
  /** The model turn that wrote a call or reply, or that first read a prompt. Never decreases along a run. */
  turn: number;
  /** The sub-agent that the step belongs to; absent for the main agent. */
  agent?: string;
  /** The record or records in the file that the step was read from. */
  raw?: unknown;
}

export interface PromptStep extends StepBase {
  kind: 'prompt';
  role: PromptRole;
  text: string;
}

export interface CallStep extends StepBase {
  kind: 'call';
  tool: string;
  args: Json;
  /** What the model was shown. Absent when no result was recorded; an empty result is a result. */
  observation?: string;
  status: CallStatus;
  /** The first turn that could read the result; always greater than `turn`. */
  resultTurn: number;
  /** Milliseconds since 1970. */
  startedAt?: number;
  durationMs?: number;
  /** Connections that telemetry recorded while the call ran, in order. */
  connections?: Connection[];
}

export interface Connection {
  /** The URL or host asked for, where recorded. */
  target?: string;
  /** The addresses that it resolved to or connected to. */
  addresses: string[];
}

interface ReplyStep extends StepBase {
  kind: 'reply';
  text: string;
}

export type Step = PromptStep | CallStep | ReplyStep;

export interface Run {
  name: string;
  format: string;
  /** In the order issued. Everything else refers to a step by its index here. */
  steps: Step[];
}

/** UTF-16 offsets; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** A range in one of a step's texts. `field` indexes `writtenFields(step)`, or is `READ_TEXT`. */
export interface FieldRange extends Range {
  field: number;
}

/** The `field` of what the model read: a prompt's text or a call's observation. */
export const READ_TEXT = -1;
