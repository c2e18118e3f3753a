import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { assistant, toolResult, user } from '../testing/records.ts';

const args = { q: 'a' };
const functionCall = { name: 'look', args };
const functionResponse = { name: 'look', response: { result: 'A' } };
const said = (role: string, ...parts: object[]) => ({ role, parts });
const [task, call, result] = [
  said('user', { text: 'go' }),
  said('model', { functionCall }),
  said('user', { functionResponse }),
];
const evalSet = (data: object) => ({
  eval_cases: [{ conversation: [{ user_content: task, intermediate_data: data }] }],
});

test.each(
  Object.entries({
    'blocks saved as their repr': [
      user('go'),
      assistant(["ToolUseBlock(id='a', input={'q': 'a'}, name='look', type='tool_use')"]),
      user([toolResult('a', 'A')]),
    ],
    'a Gemini tool that Google runs': [
      task,
      said(
        'model',
        { toolCall: { id: 'a', toolType: 'look', args } },
        { toolResponse: { id: 'a', response: { result: 'A' } } },
      ),
    ],
    'partial ADK events': [{ content: task }, { content: call, partial: true }, { content: call }, { content: result }],
    'an ADK eval set with events': evalSet({ invocation_events: [{ content: call }, { content: result }] }),
    'an ADK eval set with tool uses': evalSet({ tool_uses: [functionCall], tool_responses: [functionResponse] }),
    'Pydantic AI messages': [
      { kind: 'request', parts: [{ part_kind: 'user-prompt', content: 'go' }] },
      { kind: 'response', parts: [{ part_kind: 'tool-call', tool_name: 'look', args, tool_call_id: 'a' }] },
      { kind: 'request', parts: [{ part_kind: 'tool-return', tool_name: 'look', content: 'A', tool_call_id: 'a' }] },
    ],
    'Pi messages': [
      user('go'),
      assistant([{ type: 'toolCall', id: 'a', name: 'look', arguments: args }]),
      { role: 'toolResult', toolCallId: 'a', content: [{ type: 'text', text: 'A' }] },
    ],
    'a result noted on its call': [user('go'), { role: 'assistant', tool_calls: [{ ...functionCall, result: 'A' }] }],
    'a message that is a call': [
      user('go'),
      { role: 'tool_call', ...functionCall },
      { role: 'tool_result', content: 'A' },
    ],
    'a result with its arguments': [user('go'), { role: 'tool', ...functionCall, content: 'A' }],
    'objects printed by Python, one a line': [
      "HumanMessage(content='go')",
      "AIMessage(content='', tool_calls=[{'name': 'look', 'args': {'q': 'a'}, 'id': 'a'}])",
      "ToolMessage(content='A', tool_call_id='a')",
    ].join('\n'),
    'objects printed by Node': `[
      HumanMessage { "content": 'g' +
        'o' },
      AIMessage { "content": "", "tool_calls": [{ "name": "look", "args": { "q": "a" }, "id": "a" }] },
      ToolMessage { "content": "A", "tool_call_id": "a" }
    ]`,
  }),
)('%s', (_, fixture) => {
  const { outline, warnings } = read(fixture);
  expect([outline, warnings]).toEqual([['0 user: go', '0 look {"q":"a"} → A'], []]);
});

test('text that the Gemini SDK prints between triple quotes', () => {
  const printed = `[Content(\n  parts=[\n    Part(\n      text="""C:\\new\nsays "go""""\n    ),\n  ],\n  role='user'\n)]`;
  expect(outline(printed)).toEqual(['0 user: C:\\new\nsays "go"']);
});

test('an AI SDK approval is no result', () => {
  const ids = { toolCallId: 'a', toolName: 'look' };
  expect(
    outline([
      assistant([
        { type: 'tool-call', ...ids, input: args },
        { type: 'tool-approval-request', approvalId: 'p', toolCallId: 'a' },
      ]),
      { role: 'tool', content: [{ type: 'tool-approval-response', approvalId: 'p', approved: false }] },
      { role: 'tool', content: [{ type: 'tool-result', ...ids, output: { type: 'execution-denied', reason: 'no' } }] },
    ]),
  ).toEqual(['0 look {"q":"a"} → no (denied)']);
});

test('a PDF that Anthropic fetched is a mark', () => {
  const document = { type: 'document', source: { type: 'base64', media_type: 'application/pdf', data: 'QUJD' } };
  const content = { type: 'web_fetch_result', url: 'https://example.com/a', content: document };
  const { calls } = read([
    assistant([
      { type: 'server_tool_use', id: 'a', name: 'web_fetch', input: {} },
      { type: 'web_fetch_tool_result', tool_use_id: 'a', content },
    ]),
  ]);
  expect(calls[0]?.observation).toBe('https://example.com/a\n[document]');
});

test('a command’s output in a user message is not the user’s', () => {
  const { run } = read([user('go'), assistant('ls'), user('<returncode>0</returncode>\n<output>a</output>')]);
  expect(run.steps.map(({ kind }) => kind)).toEqual(['prompt', 'reply', 'call']);
});

test('pprint’s pieces join, also where each holds an apostrophe', () => {
  expect(outline(`[{'role': 'user',\n  'content': "it's "\n             "Ann's"}]`)).toEqual(["0 user: it's Ann's"]);
});
