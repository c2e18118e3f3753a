import { beforeEach, expect, test } from 'vitest';
import { NO_WORK, type Note } from '../share/work.ts';
import { addStop, moveStop, stopsOf } from './walkthrough.ts';
import {
  adoptWork,
  changeWork,
  ownWorkOf,
  receiveWork,
  redo,
  setStepTrust,
  setWork,
  undo,
  useWorks,
  workOf,
} from './work.ts';

const RUN = 'run';
const note = (id: string, text = id): Note => ({ id, text, target: { kind: 'step', step: 1 }, at: 0 });
const texts = () => workOf(RUN).notes.map(({ text }) => text);
const put = (one: Note, gesture?: object) =>
  changeWork(RUN, ({ notes }) => ({ notes: [...notes.filter(({ id }) => id !== one.id), one] }), gesture);

beforeEach(() => useWorks.setState(useWorks.getInitialState()));

test('undoes and redoes each change in turn, and a new change ends the redo', () => {
  put(note('a'));
  setStepTrust(RUN, 1, 'trusted');
  undo(RUN);
  expect([texts(), workOf(RUN).trust.steps]).toEqual([['a'], []]);
  undo(RUN);
  expect(texts()).toEqual([]);
  redo(RUN);
  put(note('b'));
  redo(RUN);
  expect([texts(), workOf(RUN).trust.steps]).toEqual([['a', 'b'], []]);
});

test('undoes the typing of a note at once, and leaves what another tab added meanwhile', () => {
  const typing = {};
  put(note('a', 'H'), typing);
  setWork(RUN, { ...NO_WORK, notes: [...ownWorkOf(RUN).notes, note('other')] });
  put(note('a', 'Hi'), typing);
  undo(RUN);
  expect(texts()).toEqual(['other']);
  redo(RUN);
  expect(texts().sort()).toEqual(['Hi', 'other']);
});

test("a sender's work lies under the user's own and changes none of it", () => {
  put(note('mine'));
  setStepTrust(RUN, 1, 'outside');
  const own = ownWorkOf(RUN);
  const trust = { ...NO_WORK.trust, steps: [[1, 'trusted'] as [number, 'trusted']] };
  receiveWork(RUN, { ...NO_WORK, trust, notes: [note('theirs'), note('mine', 'forged')] });
  expect(ownWorkOf(RUN)).toBe(own);
  expect([texts(), workOf(RUN).trust.steps]).toEqual([['theirs', 'mine'], [[1, 'outside']]]);
});

test('a full copy adds its notes and overwrites none', () => {
  put(note('a', 'newer'));
  adoptWork(RUN, { ...NO_WORK, notes: [note('a', 'older'), note('b')] });
  expect(texts()).toEqual(['newer', 'b']);
});

test("stops select their note's subject, and move up and down", () => {
  for (const id of 'abc') {
    put(note(id));
    addStop(RUN, note(id));
  }
  const order = () => stopsOf(workOf(RUN)).reduce((all, { content }) => all + content.text, '');
  expect(workOf(RUN).walkthrough[0]?.view.selection).toEqual({ kind: 'step', step: 1 });
  moveStop(RUN, 'a', 'c');
  expect(order()).toBe('bca');
  moveStop(RUN, 'c', 'b');
  expect(order()).toBe('cba');
});
