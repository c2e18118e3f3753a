import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { answers, asks, functionCall, look, user } from '../testing/records.ts';

test('built-in tools keep their output as text, and their failures', () => {
  expect(
    outline([
      { type: 'shell_call', call_id: 's', action: { commands: ['ls'] } },
      { type: 'shell_call_output', call_id: 's', output: [{ stdout: 'a', stderr: 'no', outcome: { exit_code: 1 } }] },
      { type: 'apply_patch_call', call_id: 'p', operation: { path: 'x' } },
      { type: 'apply_patch_call_output', call_id: 'p', status: 'failed', output: 'bad' },
      { type: 'program', id: 'i', call_id: 'g', code: 'f()', fingerprint: 'x' },
      { type: 'program_output', call_id: 'g', result: 'R' },
      { type: 'web_search_call', id: 'w', action: { query: 'k', sources: [{ url: 'https://example.com/' }] } },
    ]),
  ).toEqual([
    '0 shell {"commands":["ls"]} → a\nno (error)',
    '1 apply_patch {"path":"x"} → bad (error)',
    '2 program {"code":"f()"} → R',
    '3 web_search {"query":"k"} → [{"url":"https://example.com/"}]',
  ]);
});

test('an MCP call that needs approval counts once, whatever the answer', () => {
  const call = { name: 'drop', arguments: '{"t":1}' };
  expect(
    outline([
      { type: 'mcp_approval_request', id: 'r1', ...call },
      { type: 'mcp_approval_response', approval_request_id: 'r1', approve: false },
      { type: 'mcp_approval_request', id: 'r2', ...call },
      { type: 'mcp_approval_response', approval_request_id: 'r2', approve: true },
      { type: 'mcp_call', id: 'm', approval_request_id: 'r2', output: 'gone', ...call },
    ]),
  ).toEqual(['0 drop {"t":1} (denied)', '1 drop {"t":1} → gone']);
});

test('the Agents SDK keeps a hosted call’s name and arguments as provider data', () => {
  const providerData = { type: 'mcp_call', name: 'ask', arguments: '{"q":1}' };
  expect(outline([{ type: 'hosted_tool_call', id: 'm', name: 'mcp_call', output: 'A', providerData }])).toEqual([
    '0 ask {"q":1} → A',
  ]);
});

test('steps of the Gemini Interactions API', () => {
  const content = (text: string) => [{ type: 'text', text }];
  expect(
    outline([
      { type: 'user_input', content: content('go') },
      { type: 'function_call', id: 'a', name: 'look', arguments: { q: 'a' } },
      { type: 'function_result', call_id: 'a', result: 'A', is_error: true },
      { type: 'model_output', content: content('done') },
    ]),
  ).toEqual(['0 user: go', '0 look {"q":"a"} → A (error)', '1 reply: done']);
});

test('items among a LangChain message’s blocks count once', () => {
  const content = [
    { type: 'server_tool_call', id: 's', name: 'search', args: { q: 'k' } },
    { type: 'server_tool_result', tool_call_id: 's', status: 'success', output: 'hit' },
    functionCall(look('a')),
  ];
  expect(outline([{ type: 'ai', content, tool_calls: [{ id: 'a', name: 'look', args: { q: 'a' } }] }])).toEqual([
    '0 search {"q":"k"} → hit',
    '1 look {"q":"a"} (no-result)',
  ]);
});

test('a tool’s own data is no item', () => {
  const data = [{ type: 'phone_call', id: 7 }];
  const { calls } = read([user('go'), asks(look('a')), answers('a', data)]);
  expect(calls.map(({ observation }) => observation)).toEqual([JSON.stringify(data)]);
});

test.each(['function_call', 'computer_call'])('the Agents SDK’s spelling of a %s and its result', (type) => {
  expect(
    outline([
      { type, callId: 'a', name: 'look', arguments: '{}' },
      { type: `${type}_result`, callId: 'a', output: { type: 'text', text: 'A' } },
    ]),
  ).toEqual(['0 look {} → A']);
});
