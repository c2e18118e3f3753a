import type { Connection, Json, JsonObject } from '../../trace/model.ts';
import { asLabel, asString, isObject, type Value } from '../json.ts';
import { parseEmbedded } from '../text/parse.ts';
import { type Attributes, firstAttribute, indexedMessages } from './attributes.ts';
import type { Span } from './span.ts';

// Where each family of instrumentation keeps a thing. Sources: OpenTelemetry's semantic conventions (`docs/gen-ai`),
// OpenInference's `spec/semantic_conventions.md`, OpenLLMetry, Google ADK, any-agent and the Vercel AI SDK.

const KIND_KEYS = ['openinference.span.kind', 'gen_ai.operation.name', 'traceloop.span.kind', 'ai.operationId'];
const KINDS = new Map<string, Span['kind']>([
  ...['tool', 'execute_tool', 'ai.toolcall'].map((name) => [name, 'tool'] as const),
  ...['agent', 'invoke_agent'].map((name) => [name, 'agent'] as const),
  ...['llm', 'chat', 'text_completion', 'generate_content', 'call_llm'].map((name) => [name, 'model'] as const),
]);
export const TOOL_NAME_KEYS = ['tool.name', 'gen_ai.tool.name', 'ai.toolCall.name'];
export const CALL_ID_KEYS = ['gen_ai.tool.call.id', 'ai.toolCall.id', 'tool_call.id', 'tool.id'];
export const ARGUMENT_KEYS = [
  ...['gen_ai.tool.call.arguments', 'input.value', 'gcp.vertex.agent.tool_call_args', 'gen_ai.tool.args'],
  ...['ai.toolCall.args', 'ai.toolCall.input', 'traceloop.entity.input', 'tool_arguments'],
];
export const RESULT_KEYS = [
  ...['gen_ai.tool.call.result', 'output.value', 'gcp.vertex.agent.tool_response', 'gen_ai.output'],
  ...['ai.toolCall.result', 'ai.toolCall.output', 'traceloop.entity.output', 'tool_response'],
];
const REQUEST_KEYS = [
  'gen_ai.input.messages',
  'ai.prompt.messages',
  'ai.prompt',
  'gcp.vertex.agent.llm_request',
  'gen_ai.prompt',
];
const RESPONSE_KEYS = ['gen_ai.output.messages', 'gcp.vertex.agent.llm_response', 'gen_ai.output', 'gen_ai.completion'];
const PEER_KEYS = ['network.peer.address', 'net.peer.ip', 'net.sock.peer.addr', 'server.socket.address'];
const TARGET_KEYS = ['url.full', 'http.url', 'server.address', 'net.peer.name'];
/** Marks a span that only encloses a model span and its tools, yet repeats their messages. */
const STRANDS_CYCLE = 'event_loop.cycle_id';
const MESSAGE_EVENT = /^gen_ai\.(system|user|assistant|tool)\.message$/;

export interface SpanEvent {
  name: string;
  fields: JsonObject;
}

type Content = Pick<Span, 'kind' | 'input' | 'output' | 'system'>;

export function contentOf(attributes: Attributes, events: SpanEvent[], statedKind: Value): Content {
  const kind = KINDS.get(asString(firstAttribute(attributes, KIND_KEYS) ?? statedKind)?.toLowerCase() ?? '');
  if (kind === 'tool' || attributes.has('ai.toolCall.name')) return toolContent(attributes, events);
  const request = requestOf(attributes, events);
  const response = responseOf(attributes, events);
  const input = request ?? firstAttribute(attributes, ['input.value', 'traceloop.entity.input']);
  const output = response ?? firstAttribute(attributes, ['output.value', 'traceloop.entity.output']);
  // A model span with no content must not hide the one around it that has some.
  const isModel =
    kind === 'model'
      ? (input ?? output) !== undefined
      : (request ?? response) !== undefined && !attributes.has(STRANDS_CYCLE);
  const system = attributes.get('gen_ai.system_instructions');
  return { kind: kind === 'agent' ? kind : isModel ? 'model' : 'other', input, output, system };
}

/** On a Strands tool span, the tool message is the arguments and the choice is the result. */
function toolContent(attributes: Attributes, events: SpanEvent[]): Content {
  const field = (name: string, key: string): Value => events.find((event) => event.name === name)?.fields[key];
  return {
    kind: 'tool',
    input: firstAttribute(attributes, ARGUMENT_KEYS) ?? field('gen_ai.tool.message', 'content'),
    output: firstAttribute(attributes, RESULT_KEYS) ?? field('gen_ai.choice', 'message'),
  };
}

function requestOf(attributes: Attributes, events: SpanEvent[]): Value {
  const fromEvents = events.flatMap(({ name, fields }) => {
    const role = MESSAGE_EVENT.exec(name)?.[1];
    return role
      ? [
          {
            ...fields,
            role,
            content: blocksIn(fields.content),
            ...(role === 'tool' && { tool_call_id: fields.id ?? null }),
          },
        ]
      : [];
  });
  return (
    indexedMessages(attributes, 'llm.input_messages.', 'user') ??
    indexedMessages(attributes, 'gen_ai.prompt.', 'user') ??
    firstAttribute(attributes, REQUEST_KEYS) ??
    (fromEvents.length > 0
      ? fromEvents
      : events.find(({ fields }) => fields['gen_ai.input.messages'])?.fields['gen_ai.input.messages'])
  );
}

function responseOf(attributes: Attributes, events: SpanEvent[]): Value {
  const text = attributes.get('ai.response.text');
  const calls = attributes.get('ai.response.toolCalls');
  if (text ?? calls) return { role: 'assistant', content: text ?? null, tool_calls: calls ?? null };
  const choice = events.find(({ name }) => name === 'gen_ai.choice')?.fields.message;
  return (
    indexedMessages(attributes, 'llm.output_messages.', 'assistant') ??
    indexedMessages(attributes, 'gen_ai.completion.', 'assistant') ??
    firstAttribute(attributes, RESPONSE_KEYS) ??
    (choice === undefined
      ? events.find(({ fields }) => fields['gen_ai.output.messages'])?.fields['gen_ai.output.messages']
      : { role: 'assistant', ...(isObject(choice) ? choice : { content: blocksIn(choice) }) })
  );
}

/** An event's content is plain text, or a list of blocks written as JSON. */
function blocksIn(content: Value): Json {
  const blocks =
    typeof content === 'string' && /^\[\{"(?:text|tool|type|reasoning|image)/.test(content)
      ? parseEmbedded(content)
      : content;
  return blocks ?? null;
}

/** Only a recorded peer address adds to what the call's arguments already say. */
export function connectionOf(attributes: Attributes): Connection | undefined {
  const address = asLabel(firstAttribute(attributes, PEER_KEYS));
  if (address === undefined) return undefined;
  const target = asLabel(firstAttribute(attributes, TARGET_KEYS));
  return target === undefined ? { addresses: [address] } : { target, addresses: [address] };
}
