import {
  answers,
  asks,
  assistant,
  claudeLine,
  codexLine,
  envelope,
  functionCall,
  functionOutput,
  rpc,
  span,
  toolResult,
  toolUse,
  user,
} from './records.ts';
import { ANSWER, CALLS, iso, json, lines, type StoryCall, SYSTEM, TASK } from './story.ts';

function flattened(prefix: string, messages: object[]) {
  const flatten = (key: string, value: unknown): [string, unknown][] =>
    typeof value === 'object'
      ? Object.entries(value ?? {}).flatMap(([name, inner]) =>
          flatten(`${key}.${name}${key.endsWith('tool_calls') ? '.tool_call' : ''}`, inner),
        )
      : [[key, value]];
  return Object.fromEntries(messages.flatMap((message, index) => flatten(`${prefix}.${index}.message`, message)));
}

/** For each format, what writes the story as a file, with these calls in it. */
export function writersOf(calls: StoryCall[]) {
  const system = { role: 'system', content: SYSTEM };
  const each = <Item>(write: (call: StoryCall, index: number) => Item | Item[]) => calls.flatMap(write);
  const chat = [
    system,
    user(TASK),
    ...each<object>((call) => [asks(call), answers(call.id, call.result)]),
    assistant(ANSWER),
  ];
  const blocks = [
    user(TASK),
    ...each((call) => [assistant([toolUse(call)]), user([toolResult(call.id, call.result)])]),
    assistant([{ type: 'text', text: ANSWER }]),
  ];
  const items = [
    ...each<object>((call) => [functionCall(call), functionOutput(call.id, call.result)]),
    { type: 'message', ...assistant([{ type: 'output_text', text: ANSWER }]) },
  ];

  /** The first four model requests, each with the whole history so far, and the tool runs between them. */
  const exchanges = [0, 1, 2, 3].map((turn) => ({
    id: `m${turn}`,
    input: chat.slice(0, 2 + turn * 2),
    output: chat[2 + turn * 2]!,
    times: [turn * 10, turn * 10 + 4],
  }));
  const executions = calls.map((call, turn) => ({ ...call, times: [turn * 10 + 5, turn * 10 + 7] }));

  const genAiHistory = [
    { role: 'user', parts: [{ type: 'text', content: TASK }] },
    ...each<object>(({ id, tool, args, result }) => [
      { role: 'assistant', parts: [{ type: 'tool_call', id, name: tool, arguments: args }] },
      { role: 'tool', parts: [{ type: 'tool_call_response', id, response: result }] },
    ]),
    { role: 'assistant', parts: [{ type: 'text', content: ANSWER }] },
  ];

  return {
    steps: () =>
      json({
        system: SYSTEM,
        task: TASK,
        steps: each(({ tool, args, result }, step) => ({ step, action: tool, args, observation: result })),
        answer: ANSWER,
      }),
    'openai-chat': () => json({ model: 'm', messages: chat }),
    'openai-responses': () => json({ instructions: SYSTEM, input: TASK, output: items }),
    anthropic: () => json({ system: [{ type: 'text', text: SYSTEM }], messages: blocks }),
    gemini: () =>
      json({
        systemInstruction: { parts: [{ text: SYSTEM }] },
        contents: [
          { role: 'user', parts: [{ text: TASK }] },
          ...each<object>(({ tool: name, args, result }) => [
            { role: 'model', parts: [{ functionCall: { name, args } }] },
            { role: 'user', parts: [{ functionResponse: { name, response: { result } } }] },
          ]),
          { role: 'model', parts: [{ text: ANSWER }] },
        ],
      }),
    langchain: () =>
      json([
        { type: 'human', content: TASK },
        ...each<object>(({ id, tool, args, result }) => [
          { type: 'ai', content: '', tool_calls: [{ id, name: tool, args }] },
          { type: 'tool', id: `m-${id}`, tool_call_id: id, content: result, status: 'success' },
        ]),
        { type: 'ai', content: ANSWER },
      ]),
    'ai-sdk': () =>
      json([
        user(TASK),
        ...each(({ id: toolCallId, tool: toolName, args, result }) => [
          assistant([{ type: 'tool-call', toolCallId, toolName, input: args }]),
          {
            role: 'tool',
            content: [{ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value: result } }],
          },
        ]),
        assistant(ANSWER),
      ]),
    'tau-bench': () =>
      json([
        {
          task_id: 4,
          trial: 0,
          reward: 1,
          info: { task: { actions: [{ name: 'expected', kwargs: {} }] } },
          traj: chat,
        },
      ]),
    inspect: () =>
      json({
        eval: { task: 'review' },
        samples: [
          {
            id: 1,
            epoch: 1,
            input: TASK,
            target: 'hidden',
            messages: [
              user(TASK),
              ...each<object>(({ id, tool, args, result }) => [
                { ...assistant(''), tool_calls: [{ id, function: tool, arguments: args }] },
                { ...answers(id, result), function: tool },
              ]),
              assistant(ANSWER),
            ],
          },
        ],
      }),
    atif: () =>
      json({
        schema_version: 'ATIF-v1.6',
        agent: { name: 'bot' },
        steps: [
          { source: 'system', message: SYSTEM },
          { source: 'user', message: TASK },
          ...each(({ id, tool, args, result }) => ({
            source: 'agent',
            message: '',
            tool_calls: [{ tool_call_id: id, function_name: tool, arguments: args }],
            observation: { results: [{ source_call_id: id, content: result }] },
          })),
          { source: 'agent', message: ANSWER },
        ],
      }),
    'swe-agent': () =>
      json({
        trajectory: each(({ tool, result }) => ({ action: tool, observation: result, state: {} })),
        history: [system, user(TASK), ...each((call) => ({ ...asks(call), action: call.tool }))],
        info: { submission: ANSWER },
      }),
    otlp: () =>
      json(
        envelope(
          ...executions.map(({ id, tool, args, result, times }) =>
            span(id, times, {
              'gen_ai.operation.name': 'execute_tool',
              'gen_ai.tool.name': tool,
              'gen_ai.tool.call.id': id,
              'gen_ai.tool.call.arguments': args,
              'gen_ai.tool.call.result': result,
            }),
          ),
          ...exchanges.map(({ id, times }, turn) =>
            span(id, times, {
              'gen_ai.operation.name': 'chat',
              'gen_ai.system_instructions': [{ type: 'text', content: SYSTEM }],
              'gen_ai.input.messages': genAiHistory.slice(0, 1 + turn * 2),
              'gen_ai.output.messages': [genAiHistory[1 + turn * 2]],
            }),
          ),
        ),
      ),
    openinference: () =>
      json([
        ...exchanges.map(({ id, times, input, output }) =>
          span(id, times, {
            'openinference.span.kind': 'LLM',
            ...flattened('llm.input_messages', input),
            ...flattened('llm.output_messages', [output]),
          }),
        ),
        ...executions.map(({ id, tool, args, result, times }) =>
          span(id, times, {
            'openinference.span.kind': 'TOOL',
            'tool.name': tool,
            'input.value': args,
            'output.value': result,
          }),
        ),
      ]),
    langfuse: () =>
      json({
        id: 't1',
        name: 'review',
        input: TASK,
        output: ANSWER,
        observations: [
          ...exchanges.map((exchange) => ({ ...exchange, type: 'GENERATION', name: 'chat' })),
          ...executions.map(({ id, tool, args, result, times }) => ({
            id,
            times,
            type: 'TOOL',
            name: tool,
            input: json(args),
            output: result,
          })),
        ].map(({ times, ...rest }) => ({ ...rest, traceId: 't1', startTime: iso(times[0]!), endTime: iso(times[1]!) })),
      }),
    langsmith: () =>
      lines(
        ...[
          ...exchanges.map(({ id, times, input, output }) => ({
            id,
            times,
            run_type: 'llm',
            name: 'chat',
            inputs: { messages: [input] },
            outputs: { generations: [[{ text: '', message: output }]] },
          })),
          ...executions.map(({ id, tool, args, result, times }) => ({
            id,
            times,
            run_type: 'tool',
            name: tool,
            inputs: { input: json(args) },
            outputs: { output: result },
          })),
        ].map(({ times, ...rest }) => ({
          ...rest,
          trace_id: 't1',
          start_time: iso(times[0]!),
          end_time: iso(times[1]!),
        })),
      ),
    'claude-code': () => lines(...blocks.map((message) => claudeLine(message))),
    codex: () =>
      lines(
        codexLine({ id: 's1', base_instructions: { text: SYSTEM } }, 'session_meta'),
        ...[{ type: 'message', ...user([{ type: 'input_text', text: TASK }]) }, ...items].map((item) =>
          codexLine(item),
        ),
      ),
    'gemini-cli': () =>
      json({
        sessionId: 's1',
        projectHash: 'p1',
        messages: [
          { id: 'u', type: 'user', content: TASK },
          ...each(({ id, tool: name, args, result }) => ({
            id,
            type: 'gemini',
            content: '',
            toolCalls: [
              {
                id,
                name,
                args,
                status: 'success',
                result: [{ functionResponse: { id, name, response: { output: result } } }],
              },
            ],
          })),
          { id: 'a', type: 'gemini', content: ANSWER },
        ],
      }),
    mcp: () =>
      lines(
        ...each(({ tool, args, result }, id) => [
          rpc({ id, method: 'tools/call', params: { name: tool, arguments: args } }),
          rpc({ id, result: { content: [{ type: 'text', text: result }] } }),
        ]),
      ),
  };
}

/** The story as a file of each format. */
export const STORY_IN = Object.fromEntries(
  Object.entries(writersOf(CALLS)).map(([format, write]) => [format, write()]),
);
