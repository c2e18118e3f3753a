import { expect, test } from 'vitest';
import { outline, read } from '../testing/check.ts';
import { assistant, claudeLine, look, toolResult, toolUse, user } from '../testing/records.ts';
import { iso } from '../testing/story.ts';

const uses = (id: string, response = id) => ({ ...assistant([toolUse(look(id))]), id: response });
const gives = (id: string, text: string, extra = {}) => user([toolResult(id, text, extra)]);
const delegates = assistant([toolUse({ id: 't', tool: 'Task', args: { description: 'scout', prompt: 'dig' } })]);
const DELEGATED = [
  '0 Task {"description":"scout","prompt":"dig"} → T',
  '1 [scout] agent: dig',
  '1 [scout] look {"q":"a"} → A',
];
const CHILD = [user('dig'), uses('a'), gives('a', 'A')];

test('lines of one response are one turn, even with a result between them', () => {
  expect(
    outline([uses('a', 'm'), gives('a', 'A'), uses('b', 'm'), gives('b', 'B')].map((message) => claudeLine(message))),
  ).toEqual(['0 look {"q":"a"} → A', '0 look {"q":"b"} → B']);
});

test("injected text and summaries are not the user's", () => {
  expect(
    read([
      { type: 'custom-title', customTitle: 'tidy' },
      claudeLine(user('<system-reminder>r</system-reminder>fix it')),
      claudeLine(user('skill'), { isMeta: true }),
      claudeLine(user('so far'), { isCompactSummary: true }),
    ]),
  ).toMatchObject({
    run: { name: 'tidy' },
    outline: [
      '0 harness: <system-reminder>r</system-reminder>',
      '0 user: fix it',
      '0 harness: skill',
      '0 agent: so far',
    ],
  });
});

test('only the harness can deny a call', () => {
  const refusal = "The user doesn't want to proceed with this tool use.";
  const messages = [
    uses('a'),
    gives('a', refusal, { is_error: true }),
    uses('b'),
    gives('b', refusal),
    uses('c'),
    gives('c', `Exit code 1\n${refusal}`, { is_error: true }),
    uses('d'),
    gives('d', 'no', { is_error: true }),
  ];
  const end = { type: 'result', result: 'done', permission_denials: [{ tool_use_id: 'd' }] };
  const { calls, outline } = read([...messages.map((message) => claudeLine(message)), end]);
  expect(calls.map(({ status }) => status)).toEqual(['denied', 'ok', 'error', 'denied']);
  expect(outline.at(-1)).toBe('4 reply: done');
});

test.each([
  [
    'inline sidechains',
    (index: number) => ({ isSidechain: true, uuid: `u${index}`, parentUuid: index ? `u${index - 1}` : null }),
  ],
  ['stream-json', () => ({ parent_tool_use_id: 't' })],
])('a sub-agent in %s', (_, mark) => {
  const { outline, calls } = read([
    claudeLine(delegates),
    ...CHILD.map((message, index) => claudeLine(message, mark(index))),
    claudeLine(gives('t', 'T')),
  ]);
  expect([outline, calls[0]!.resultTurn]).toEqual([DELEGATED, 2]);
});

test("a sub-agent's file, appended to its parent's, is merged by time", () => {
  const parent = [claudeLine(delegates, { timestamp: iso(0) }), claudeLine(gives('t', 'T'), { timestamp: iso(9) })];
  const child = CHILD.map((message, index) =>
    claudeLine(message, { isSidechain: true, agentId: 'x', timestamp: iso(index + 1) }),
  );
  const { outline, calls, codes } = read([...parent, ...child]);
  expect([outline, calls[0]!.resultTurn, codes]).toEqual([DELEGATED, 2, []]);
  expect(read(parent).codes).toEqual(['missing-sub-agents']);
});

test('progress lines stand in for a sub-agent’s missing file', () => {
  const inner = [assistant([toolUse(look('a'))]), user([toolResult('a', 'A')])];
  const parent = [
    claudeLine(assistant([toolUse({ id: 't', tool: 'Agent', args: { description: 'sub' } })])),
    ...inner.map((message) => ({
      type: 'progress',
      parentToolUseID: 't',
      data: { type: 'agent_progress', agentId: 'x', message: { type: message.role, message } },
    })),
  ];
  expect(read(parent).outline[1]).toBe('1 [sub] look {"q":"a"} → A');
  const file = inner.map((message) => claudeLine(message, { isSidechain: true, agentId: 'x' }));
  expect(read([...parent, ...file]).calls).toHaveLength(2);
});

test('a message from a channel is not the user’s', () => {
  expect(read([claudeLine(user('hi'), { origin: { kind: 'channel' } })]).outline).toEqual(['0 environment: hi']);
});
