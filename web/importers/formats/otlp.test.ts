import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { answers, asks, assistant, envelope, look, span, user } from '../testing/records.ts';
import { iso, json, lines } from '../testing/story.ts';

const tool = (name: string, result = name.toUpperCase()) => ({
  'gen_ai.operation.name': 'execute_tool',
  'gen_ai.tool.name': name,
  'gen_ai.tool.call.arguments': {},
  'gen_ai.tool.call.result': result,
});
const model = (input: object[], output: object) => ({
  'gen_ai.operation.name': 'chat',
  'gen_ai.input.messages': input,
  'gen_ai.output.messages': [output],
});
const plain = (id: string) => ({ id, tool: id, args: {} });
const under = (parentSpanId: string) => ({ parentSpanId });

test('calls of one response share a turn though they ran one by one, over several lines', () => {
  const { outline, calls } = read(
    lines(
      envelope(span('b', [4, 6], tool('b'))),
      envelope(span('a', [2, 3], tool('a')), span('m', [0, 1], model([user('go')], asks(plain('a'), plain('b'))))),
    ),
  );
  expect(outline).toEqual(['0 user: go', '0 a {} → A', '0 b {} → B']);
  expect(calls[1]).toMatchObject({ startedAt: Date.parse(iso(4)), durationMs: 2000 });
});

test('with model spans only, results come from the history, even under another id', () => {
  const history = [user('yes'), asks({ ...look('fc_1'), args: { q: 'a' } }), answers('fc_1', 'A'), user('yes')];
  expect(
    outline([
      span('m', [0, 1], model([user('yes')], asks(look('a')))),
      span('n', [2, 3], model(history, assistant('done'))),
    ]),
  ).toEqual(['0 user: yes', '0 look {"q":"a"} → A', '1 user: yes', '1 reply: done']);
});

test.each([
  ['beneath', 'outer'],
  ['beside', 'root'],
])('a sub-agent %s its tool span', (_, parent) => {
  const agent = { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': 'scout' };
  const { outline, calls } = read([
    span('outer', [0, 9], tool('ask')),
    span('g', [1, 8], agent, under(parent)),
    span('m', [2, 3], model([user('dig')], asks(plain('a'))), under('g')),
    span('a', [4, 5], tool('a'), under('g')),
  ]);
  expect(outline).toEqual(['0 ask {} → ASK', '1 [scout] agent: dig', '1 [scout] a {} → A']);
  expect(calls[0]!.resultTurn).toBe(2);
});

test('peer addresses beneath a tool span are its connections', () => {
  const peer = { 'url.full': 'https://a.example/', 'network.peer.address': '192.0.2.9' };
  const { calls } = read([
    span('a', [0, 3], tool('a')),
    span('get', [1, 2], peer, under('a')),
    span('serve', [1, 2], peer, { ...under('get'), kind: 2 }),
    span('elsewhere', [1, 2], peer),
  ]);
  expect(calls[0]!.connections).toEqual([{ target: 'https://a.example/', addresses: ['192.0.2.9'] }]);
});

test('failures, hidden content, and spans whose parents form a loop', () => {
  const hidden = {
    'openinference.span.kind': 'TOOL',
    'tool.name': 'h',
    'input.value': '__REDACTED__',
    'output.value': '__REDACTED__',
  };
  const failed = { status: { code: 2, message: 'timeout' } };
  expect(
    read([
      span('x', [0, 1], hidden, under('y')),
      span(
        'y',
        [2, 3],
        { ...hidden, 'tool.name': 'f', 'input.value': '{"args": [], "kwargs": {"q": 1}}' },
        { ...under('x'), ...failed },
      ),
    ]),
  ).toMatchObject({
    outline: ['0 h {} (no-result)', '1 f {"q":1} → timeout (error)'],
    codes: ['no-content'],
  });
});

test('OpenLLMetry indexes sort as numbers', () => {
  const prompts = Object.fromEntries(
    [10, 2].flatMap((n) => [
      [`gen_ai.prompt.${n}.role`, 'user'],
      [`gen_ai.prompt.${n}.content`, `p${n}`],
    ]),
  );
  expect(outline([span('m', [0, 1], { ...prompts, 'gen_ai.completion.0.content': 'hi' })])).toEqual([
    '0 user: p2',
    '0 user: p10',
    '0 reply: hi',
  ]);
});

test('Vercel spans', () => {
  const response = {
    'ai.prompt.messages': [user('go')],
    'ai.response.toolCalls': [{ toolCallId: 'a', toolName: 'look', input: '{"q":1}' }],
  };
  const run = {
    'ai.toolCall.name': 'look',
    'ai.toolCall.id': 'a',
    'ai.toolCall.args': { q: 1 },
    'ai.toolCall.result': '"A"',
  };
  expect(
    outline([
      span('all', [0, 9], { 'ai.prompt': { prompt: 'go' }, 'ai.response.text': 'done' }),
      span('m', [1, 2], response, under('all')),
      span('t', [3, 4], run, under('all')),
    ]),
  ).toEqual(['0 user: go', '0 look {"q":1} → A', '1 reply: done']);
});

test('messages as span events or log records', () => {
  const events = [
    { name: 'gen_ai.user.message', attributes: { content: '[{"text": "go"}]' } },
    { name: 'gen_ai.choice', attributes: { message: '[{"toolUse": {"toolUseId": "a", "name": "a", "input": {}}}]' } },
  ];
  const expected = ['0 user: go', '0 a {} (no-result)'];
  expect(outline([span('m', [0, 1], {}, { events })])).toEqual(expected);
  const log = (eventName: string, body: object) => ({ traceId: 't1', spanId: 'm', eventName, body });
  expect(
    outline({
      logRecords: [log('gen_ai.user.message', { content: 'go' }), log('gen_ai.choice', { message: asks(plain('a')) })],
    }),
  ).toEqual(expected);
});

test('Jaeger, Phoenix and TRAIL containers', () => {
  const expected = ['0 a {} → A'];
  const tags = Object.entries(tool('a')).map(([key, value]) => ({
    key,
    type: 'string',
    value: typeof value === 'string' ? value : '{}',
  }));
  expect(
    outline({ data: [{ spans: [{ traceID: 't', spanID: 's', startTime: 1.7e15, duration: 900, tags }] }] }),
  ).toEqual(expected);
  expect(
    outline([
      {
        name: 'a',
        context: { span_id: 's' },
        span_kind: 'TOOL',
        attributes: { input: { value: '{}' }, output: { value: 'A' } },
      },
    ]),
  ).toEqual(expected);
  const child = { span_id: 'c', span_attributes: tool('a'), timestamp: iso(0), duration: 'PT1M0.5S' };
  expect(
    read({ trace_id: 't', spans: [{ span_id: 'p', span_attributes: {}, child_spans: [child] }] }).calls,
  ).toMatchObject([{ tool: 'a', durationMs: 60_500 }]);
});

test('trace ids that differ only beyond 2^53 are different runs', () => {
  const one = (id: string) =>
    json({ ...span('a', [0, 1], tool('a')), traceId: 0 }).replace('"traceId":0', `"traceId":${id}`);
  expect(read(`[${one('90071992547409930001')},${one('90071992547409930002')}]`).runs).toHaveLength(2);
});

test.each<[string, (id: string, second: number, attributes: object) => object]>([
  [
    'the rows of a Phoenix data frame',
    (id, second, attributes) => ({
      'context.span_id': id,
      'context.trace_id': 't',
      span_kind: 'TOOL',
      start_time: second * 1000,
      ...Object.fromEntries(Object.entries(attributes).map(([key, value]) => [`attributes.${key}`, value])),
    }),
  ],
  [
    'the JavaScript console exporter',
    (id, second, attributes) => ({ id, traceId: 't', timestamp: second * 1e6, duration: 5, attributes }),
  ],
  [
    'times as seconds and nanoseconds',
    (spanId, second, attributes) => ({ spanId, startTime: [second, 5], attributes }),
  ],
])('%s', (_, write) => {
  const tool = (q: string) => ({
    'openinference.span.kind': 'TOOL',
    'tool.name': 'look',
    'input.value': q,
    'output.value': q,
  });
  expect(outline([write('2', 1.8e9 + 1, tool('b')), write('1', 1.8e9, tool('a'))])).toEqual([
    '0 look a → a',
    '1 look b → b',
  ]);
});

test('Phoenix keeps a model span’s messages as a list of dotted keys', () => {
  const call = { 'tool_call.id': 'a', 'tool_call.function.name': 'look', 'tool_call.function.arguments': '{}' };
  const row = {
    'context.span_id': '1',
    span_kind: 'LLM',
    'attributes.tool.name': null,
    'attributes.llm.input_messages': [
      { 'message.role': 'user', 'message.content': 'go' },
      { 'message.role': 'assistant', 'message.tool_calls': [call] },
      { 'message.role': 'tool', 'message.tool_call_id': 'a', 'message.content': 'A' },
    ],
  };
  expect(outline([row])).toEqual(['0 user: go', '0 look {} → A']);
});
