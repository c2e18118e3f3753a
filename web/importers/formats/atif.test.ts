import { expect, test } from 'vitest';
import { read } from '../testing/check.ts';

const trajectory = (steps: object[], rest = {}) => ({
  schema_version: 'ATIF-v1.7',
  agent: { name: 'helper' },
  steps,
  ...rest,
});
const step = (ids: string[], ...results: object[]) => ({
  source: 'agent',
  message: '(no assistant text)',
  tool_calls: ids.map((id) => ({ tool_call_id: id, function_name: id, arguments: {} })),
  observation: { results },
});

test('a result that names no call belongs to the step, and copied context is skipped', () => {
  expect(
    read(
      trajectory([
        { ...step(['old']), is_copied_context: true },
        step(['a', 'b'], { content: 'both' }),
        step(['c', 'd'], { content: 'C' }, { content: 'D' }),
      ]),
    ),
  ).toMatchObject({
    outline: ['0 a {} (no-result)', '0 b {} → both', '1 c {} → C', '1 d {} → D'],
    codes: ['demonstrations'],
  });
});

test('an embedded sub-agent runs before the result that reports on it', () => {
  const child = trajectory([{ source: 'user', message: 'dig' }, step(['b'], { content: 'B' })], { trajectory_id: 'k' });
  const result = {
    source_call_id: 'a',
    content: 'A',
    subagent_trajectory_ref: [{ trajectory_id: 'k' }, { trajectory_path: 'other.json' }],
  };
  const { outline, calls, codes } = read(trajectory([step(['a'], result)], { subagent_trajectories: [child] }));
  expect(outline).toEqual(['0 a {} → A', '1 [helper] agent: dig', '1 [helper] b {} → B']);
  expect([calls[0]!.resultTurn, codes]).toEqual([2, ['missing-sub-agents']]);
});

test('what a system step observed is no call', () => {
  const reset = { source: 'system', message: '', observation: { results: [{ content: 'page' }] } };
  expect(read(trajectory([reset])).outline).toEqual(['0 environment: page']);
});
