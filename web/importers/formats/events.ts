import type { JsonObject, Run } from '../../trace/model.ts';
import { type Part, RunBuilder } from '../builder.ts';
import { payloadText } from '../dialects/content.ts';
import { ARGS_KEYS, CALL_ID_KEYS, RESULT_KEYS, TOOL_KEYS } from '../dialects/keys.ts';
import { isMessage, readMessage } from '../dialects/message.ts';
import { errorText } from '../dialects/openai-chat.ts';
import { callPart, failedIf, resultPart, skipPart, statusOf } from '../dialects/parts.ts';
import { type Find, type Importer, sampleOf } from '../importer.ts';
import { asObject, asObjects, asString, dig, firstOf, isObject, omit, type Value } from '../json.ts';
import type { Reading } from '../reading.ts';
import { timeOf } from '../time.ts';
import { addSetting, nameOf, ownersOf, SYSTEM_KEYS, settingOf, TASK_KEYS } from '../wrapper.ts';
import { answerText, FINISH } from './steps.ts';

const ACTION = /(?:action|(?<!^post)tool_?(?:call|use|start))(?:Event)?$/i;
const OBSERVATION = /(?:observation|tool_?(?:result|response|output|end|error))(?:Event)?$|^PostToolUse/i;
const THOUGHT = /(?:thought|thinking|reasoning)$/i;
const PROMPT = /^(?:task|question|prompt|user)(?:_?(?:message|input|PromptSubmit))?$/i;
const REPLY = /^(?:final|answer|reply|assistant)(?:_?(?:message|answer))?$/i;
const TEXT_KEYS = ['content', 'text', 'message', 'task', 'question', 'prompt', 'answer'];
const KIND_KEYS = ['kind', 'type', 'event', 'event_type', 'hook_event_name'];
const BODY_KEYS = ['data', 'payload'];
const BOOKKEEPING = [...KIND_KEYS, ...CALL_ID_KEYS, 'metadata', 'id', 'timestamp', 'step'];

const kindOf = (event: JsonObject): string => asString(firstOf(event, KIND_KEYS)) ?? '';
const isOpenHands = ({ id, source, message, action, observation }: JsonObject): boolean =>
  typeof id === 'number' &&
  typeof source === 'string' &&
  message !== undefined &&
  typeof (action ?? observation) === 'string';

/** A step list in which a call and its result are separate events, as in OpenHands and Gemini CLI's stream. */
export const events: Importer = {
  recognises(node) {
    const sample = sampleOf(node);
    const has = (kind: RegExp): boolean => sample.some((event) => kind.test(kindOf(event)) && !isMessage(event));
    // A stream can end before its first result. It is then known by the messages beside the call.
    return sample.some(isOpenHands) || (has(ACTION) && (has(OBSERVATION) || sample.some(isMessage)));
  },
  read: (finds, reading) => finds.map((find) => readEvents(find, finds.length > 1, reading)),
};

function readEvents(find: Find, isOneOfMany: boolean, reading: Reading): Run {
  const owners = ownersOf(find);
  const run = new RunBuilder(reading);
  const callIds = new Set<unknown>();
  addSetting(run, 'system', settingOf(owners, SYSTEM_KEYS));
  addSetting(run, 'user', settingOf(owners, TASK_KEYS));
  for (const event of withWholeMessages(asObjects(find.node))) {
    const parts = isOpenHands(event) ? [openHandsPart(event, callIds)] : eventParts(withBody(event), callIds);
    run.add(parts, { raw: event, time: timeOf(event.timestamp) });
  }
  return run.finish('steps', nameOf(owners, isOneOfMany));
}

/** A streamed message comes in pieces. */
function withWholeMessages(events: JsonObject[]): JsonObject[] {
  const whole: JsonObject[] = [];
  for (const event of events) {
    const last = whole.at(-1);
    if (event.delta === true && last?.delta === true) last.content = `${last.content}${event.content}`;
    else whole.push(event.delta === true ? { ...event } : event);
  }
  return whole;
}

function withBody(event: JsonObject): JsonObject {
  const body = firstOf(event, BODY_KEYS);
  const isBody = isObject(body) && firstOf(event, [...ARGS_KEYS, ...RESULT_KEYS, 'content']) === undefined;
  return isBody ? { ...body, ...omit(event, BODY_KEYS) } : event;
}

function eventParts(event: JsonObject, callIds: Set<unknown>): Part[] {
  const kind = kindOf(event);
  // LangChain's events are named `on_…`, and a tool's run has an id of its own.
  const id = firstOf(event, CALL_ID_KEYS) ?? (kind.startsWith('on_') ? event.run_id : event.id);
  const tool = asString(firstOf(event, ['tool_name', 'name', ...TOOL_KEYS]));
  const fields = omit(event, BOOKKEEPING);
  const text = firstOf(event, TEXT_KEYS);
  if (FINISH.test(kind) || REPLY.test(kind)) return [{ kind: 'reply', text: answerText(text ?? fields) }];
  if (ACTION.test(kind)) {
    callIds.add(id);
    return [callPart(id, tool ?? kind, firstOf(event, ARGS_KEYS) ?? (isObject(event.action) ? event.action : fields))];
  }
  if (OBSERVATION.test(kind)) {
    const shown = shownIn(firstOf(event, RESULT_KEYS) ?? text ?? (errorText(event.error) || fields));
    // The state that an agent starts in comes before any call.
    if (callIds.size === 0) return [{ kind: 'prompt', role: 'environment', text: shown }];
    const status = event.error || event.is_error ? 'error' : statusOf(event.status);
    // An id that no call has is the event's own.
    return [resultPart(callIds.has(id) ? id : undefined, tool, shown, status)];
  }
  if (PROMPT.test(kind)) return [{ kind: 'prompt', role: 'user', text: payloadText(text) }];
  const message = event.llm_message ?? event;
  return isMessage(message)
    ? readMessage(message).parts
    : [THOUGHT.test(kind) ? skipPart('reasoning') : skipPart('unknown-records', kind)];
}

function shownIn(result: Value): string {
  const [part] = isMessage(result) ? readMessage(result).parts : [];
  return (part?.kind === 'result' ? part.text : undefined) ?? payloadText(result);
}

/** Source: All-Hands-AI/OpenHands, `openhands/events`. Here `observation` names a type, and the text is in `content`. */
function openHandsPart(event: JsonObject, callIds: Set<unknown>): Part {
  const { id, source, action, observation, cause } = event;
  const args = asObject(event.args);
  if (action === 'message' || action === 'system') {
    const text = payloadText(args.content ?? event.message);
    if (action === 'system') return { kind: 'prompt', role: 'system', text };
    return source === 'agent' ? { kind: 'reply', text } : { kind: 'prompt', role: 'user', text };
  }
  if (action === 'finish') return { kind: 'reply', text: payloadText(args.final_thought || event.message) };
  if (action && source === 'agent' && action !== 'change_agent_state') {
    callIds.add(id);
    return callPart(id, dig(event, 'tool_call_metadata', 'function_name') ?? action, omit(args, ['thought']));
  }
  if (!callIds.has(cause)) return skipPart('unknown-records', action ?? observation);
  const failed = observation === 'error' || event.success === false;
  return resultPart(
    cause,
    undefined,
    payloadText(event.content),
    observation === 'user_rejected' ? 'denied' : failedIf(failed),
  );
}
