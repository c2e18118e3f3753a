import { iso, json, nanos, type StoryCall } from './story.ts';

// The smallest valid record of each kind, for writing fixtures.

type Call = Pick<StoryCall, 'id' | 'tool'> & { args: object };

export const user = (content: unknown) => ({ role: 'user', content });
export const assistant = (content: unknown) => ({ role: 'assistant', content });
export const chatCall = ({ id, tool, args }: Call) => ({
  id,
  type: 'function',
  function: { name: tool, arguments: json(args) },
});
export const asks = (...calls: Call[]) => ({ role: 'assistant', content: null, tool_calls: calls.map(chatCall) });
export const answers = (id: string, content: unknown) => ({ role: 'tool', tool_call_id: id, content });
export const look = (id: string, q = id) => ({ id, tool: 'look', args: { q } });

export const toolUse = ({ id, tool, args }: Call) => ({ type: 'tool_use', id, name: tool, input: args });
export const toolResult = (id: string, content: unknown, extra = {}) => ({
  type: 'tool_result',
  tool_use_id: id,
  content,
  ...extra,
});

export const functionCall = ({ id, tool, args }: Call) => ({
  type: 'function_call',
  id: `fc_${id}`,
  call_id: id,
  name: tool,
  arguments: json(args),
});
export const functionOutput = (id: string, output: unknown) => ({ type: 'function_call_output', call_id: id, output });

export const claudeLine = (message: { role: string; content: unknown; id?: string }, extra = {}) => ({
  type: message.role,
  parentUuid: null,
  sessionId: 's1',
  message,
  ...extra,
});
export const codexLine = (payload: object, type = 'response_item') => ({ timestamp: iso(0), type, payload });
export const rpc = (fields: object) => ({ jsonrpc: '2.0', ...fields });

export function span(id: string, [start, end]: number[], attributes: Record<string, unknown>, extra = {}) {
  const typed = Object.entries(attributes).map(([key, value]) => ({
    key,
    value: { stringValue: typeof value === 'string' ? value : json(value) },
  }));
  return {
    traceId: 't1',
    spanId: id,
    name: id,
    startTimeUnixNano: nanos(start!),
    endTimeUnixNano: nanos(end!),
    attributes: typed,
    ...extra,
  };
}

export const envelope = (...spans: object[]) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
