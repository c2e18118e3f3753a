import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import {
  answers,
  asks,
  assistant,
  chatCall,
  functionCall,
  functionOutput,
  look,
  toolResult,
  toolUse,
  user,
} from '../testing/records.ts';
import { lines } from '../testing/story.ts';

test('calls of one message share a turn, and results pair by id in any order', () => {
  const { outline, calls } = read([
    user('go'),
    { ...asks(look('a'), look('b')), content: 'Looking.' },
    answers('b', 'B'),
    answers('a', ''),
    asks(look('a', 'again')),
    answers('a', 'C'),
    asks(look('z')),
  ]);
  expect(outline).toEqual([
    '0 user: go',
    '0 reply: Looking.',
    '0 look {"q":"a"} → ',
    '0 look {"q":"b"} → B',
    '1 look {"q":"again"} → C',
    '2 look {"q":"z"} (no-result)',
  ]);
  expect(calls.map(({ resultTurn }) => resultTurn)).toEqual([1, 1, 2, 3]);
  expect(calls[1]!.raw).toEqual([expect.objectContaining({ role: 'assistant' }), answers('b', 'B')]);
});

test('OpenAI chat: legacy, custom and unparsable calls', () => {
  expect(
    outline([
      { role: 'developer', content: 'rules' },
      { role: 'assistant', function_call: { name: 'old', arguments: '{"a": ' } },
      { role: 'function', name: 'old', content: 'bad' },
      { role: 'assistant', tool_calls: [{ id: 'x', type: 'custom', custom: { name: 'sql', input: '[1]' } }] },
    ]),
  ).toEqual(['0 system: rules', '0 old {"a":  → bad', '1 sql [1] (no-result)']);
});

test('a result without its call is kept, since the model read it', () => {
  expect(read([answers('gone', 'page'), assistant('Search'), user('Observation: found')])).toMatchObject({
    outline: ['0 unknown {} → page', '1 reply: Search', '1 unknown {} → Observation: found'],
    warnings: [{ code: 'orphan-results', count: 2 }],
  });
});

test('a request log is one run for each conversation, with its last response', () => {
  const history = [user('one'), asks(look('a')), answers('a', 'A')];
  const entry = (messages: object[], message: object) => ({
    response: { choices: [{ message }] },
    request: { messages },
  });
  const { runs, outline } = read(
    lines(
      entry(history.slice(0, 1), history[1]!),
      entry(history, assistant('done')),
      entry([user('two')], assistant('hi')),
    ),
  );
  expect(runs).toHaveLength(2);
  expect(outline).toEqual(['0 user: one', '0 look {"q":"a"} → A', '1 reply: done']);
});

test('equal trials stay separate runs, under their own ids', () => {
  const messages = [user('go'), assistant('no')];
  expect(
    read(lines({ task_id: 7, trial: 0, messages }, { task_id: 7, trial: 1, messages })).runs.map(({ name }) => name),
  ).toEqual(['task 7 · trial 0', 'task 7 · trial 1']);
});

test('expected actions beside the messages are not a run', () => {
  const { runs, codes } = read({ messages: [asks(look('a'))], expected: [{ tool: 'look', args: {} }] });
  expect([runs.length, codes]).toEqual([1, ['other-traces']]);
});

test('Responses: hosted tools, other call kinds and reasoning', () => {
  expect(
    read([
      { type: 'reasoning', id: 'r', summary: [] },
      { type: 'web_search_call', id: 'w', status: 'completed', action: { query: 'q' } },
      { type: 'mcp_call', id: 'm', name: 'ask', arguments: '{}', error: 'down' },
      { type: 'computer_call', call_id: 'c', action: { type: 'click' } },
      {
        type: 'computer_call_output',
        call_id: 'c',
        output: { type: 'computer_screenshot', image_url: 'data:image/png;base64,AAAA' },
      },
    ]),
  ).toMatchObject({
    outline: [
      '0 web_search {"query":"q"} (no-result)',
      '0 ask {} → down (error)',
      '1 computer {"type":"click"} → [computer_screenshot]',
    ],
    codes: ['reasoning'],
  });
});

test('Agents SDK state counts a call that awaits approval once', () => {
  const call = functionCall(look('b'));
  const generatedItems = [functionCall(look('a')), functionOutput('a', { type: 'text', text: 'A' }), call].map(
    (rawItem) => ({ rawItem }),
  );
  expect(
    outline({
      originalInput: 'go',
      modelResponses: [{ output: [call] }],
      generatedItems: [...generatedItems, { type: 'tool_approval_item', rawItem: call }],
    }),
  ).toEqual(['0 user: go', '0 look {"q":"a"} → A', '1 look {"q":"b"} (no-result)']);
});

test('Anthropic: errors, images and server tools', () => {
  const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } };
  const found = { type: 'web_search_result', url: 'https://example.com' };
  expect(
    outline([
      assistant([toolUse(look('a'))]),
      user([
        toolResult('a', [{ type: 'text', text: 'no' }, image], { is_error: true }),
        { type: 'text', text: 'retry' },
      ]),
      assistant([
        { ...toolUse(look('s')), type: 'server_tool_use' },
        { ...toolResult('s', [{ ...found, encrypted_content: 'xx' }]), type: 'web_search_tool_result' },
        { type: 'text', text: 'ok' },
      ]),
    ]),
  ).toEqual([
    '0 look {"q":"a"} → no\n[image] (error)',
    '1 user: retry',
    `1 look {"q":"s"} → ${JSON.stringify([found])}`,
    '2 reply: ok',
  ]);
});

test("a tool's own data is kept whole even where it looks like content blocks", () => {
  const listing = [
    { type: 'file', name: 'a.txt' },
    { type: 'text', text: 'hi', url: 'https://example.com/x' },
    { type: 'image', source: 'https://example.com/i', alt: 'cat' },
  ];
  expect(read([asks(look('a')), answers('a', listing)]).calls[0]!.observation).toBe(JSON.stringify(listing));
});

test('ADK: snake_case, null keys, thoughts, errors, and pairing by name', () => {
  const event = (timestamp: number, role: string, ...parts: object[]) => ({
    author: 'a',
    timestamp,
    content: { role, parts },
  });
  const call = (name: string) => ({ text: null, function_call: { name, args: {} } });
  const response = (name: string, fields: object) => ({ function_response: { name, response: fields } });
  const { outline, calls } = read({
    events: [
      { author: 'a' },
      event(1.7e9, 'model', { text: 'hm', thought: true }, call('x'), call('y')),
      event(1.7e9 + 0.5, 'user', response('y', { error: 'no' }), response('x', { a: 1, b: 2 })),
    ],
  });
  expect(outline).toEqual(['0 x {} → {"a":1,"b":2}', '0 y {} → no (error)']);
  expect(calls[0]).toMatchObject({ startedAt: 1.7e12, durationMs: 500 });
});

test('LangChain: every serialisation, a call listed three times, and no artifact', () => {
  const ai = {
    content: [toolUse(look('a'))],
    tool_calls: [{ id: 'a', name: 'look', args: { q: 'a' } }],
    additional_kwargs: { tool_calls: [chatCall(look('a'))] },
  };
  const expected = ['0 look {"q":"a"} → no (error)'];
  expect(
    outline([
      { lc: 1, type: 'constructor', id: ['langchain', 'AIMessage'], kwargs: ai },
      { type: 'tool', data: { tool_call_id: 'a', content: 'no', status: 'error', artifact: 'unseen' } },
    ]),
  ).toEqual(expected);
  expect(
    outline(
      "{'messages': [AIMessage(content='', tool_calls=[{'name': 'look', 'args': {'q': 'a'}, 'id': 'a'}]), ToolMessage(content='no', tool_call_id='a', status='error')]}",
    ),
  ).toEqual(expected);
});

test('AI SDK: UI parts are divided into turns by step-start', () => {
  const part = (toolCallId: string, state: string, rest = {}) => ({
    type: 'tool-look',
    toolCallId,
    input: {},
    state,
    ...rest,
  });
  const start = { type: 'step-start' };
  const v4 = {
    type: 'tool-invocation',
    toolInvocation: { toolCallId: 'd', toolName: 'old', args: {}, state: 'result', result: 4 },
  };
  const parts = [
    start,
    part('a', 'output-available', { output: { n: 1 } }),
    part('b', 'output-error', { errorText: 'no' }),
    start,
    part('c', 'output-denied'),
    v4,
    start,
    { type: 'text', text: 'end' },
  ];
  expect(outline([{ role: 'assistant', parts }])).toEqual([
    '0 look {} → {"n":1}',
    '0 look {} → no (error)',
    '1 look {} (denied)',
    '1 old {} → 4',
    '2 reply: end',
  ]);
});

test("AI SDK: a result's steps", () => {
  const call = { toolCallId: 'a', toolName: 'look', input: { q: 1 } };
  const steps = [
    {
      finishReason: 'tool-calls',
      content: [
        { type: 'tool-call', ...call },
        { type: 'tool-result', ...call, output: 'A' },
      ],
    },
    { finishReason: 'stop', content: [{ type: 'text', text: 'end' }] },
  ];
  expect(outline({ prompt: 'go', steps })).toEqual(['0 user: go', '0 look {"q":1} → A', '1 reply: end']);
});

test("an SDK's message object saved as its repr", () => {
  const printed = `Message(content=None, role='assistant', tool_calls=[Call(id='a', function=Function(arguments='{}', name='f'))])`;
  expect(outline([user('go'), printed, answers('a', 'A')])).toEqual(['0 user: go', '0 f {} → A']);
});

test('a line that holds no run is counted', () => {
  expect(read(lines({ messages: [user('go')] }, { failed: true })).warnings).toEqual([
    { code: 'unknown-records', count: 1, kinds: [] },
  ]);
});
