import { beforeEach, expect, test, vi } from 'vitest';
import { NO_WORK } from '../../share/work.ts';
import { changeWork, ownWorkOf, useWorks } from '../work.ts';
import { claimCopy, rememberOwnCopy, takeCarriedWork } from './own-copies.ts';

const dismissal = { finding: 'leak-1-0', status: 'dismissed', reason: 'Harmless', at: 0 } as const;
const work = { ...NO_WORK, verdicts: [dismissal] };
const copy = { work, isCopy: true, isAnalysed: false, isSealed: false };
const whoseIs = (runId: string) => ({ own: ownWorkOf(runId), senders: useWorks.getState().senders[runId] });

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
});

test('only a copy that this browser saved opens as the user’s own work', () => {
  rememberOwnCopy('saved');
  for (const runId of ['saved', 'foreign']) takeCarriedWork(runId, copy, true);
  expect(whoseIs('saved')).toEqual({ own: work, senders: undefined });
  expect(whoseIs('foreign')).toEqual({ own: NO_WORK, senders: work });
});

test('claiming a copy loses neither its words nor those written beside them', () => {
  takeCarriedWork('claimed', copy, true);
  changeWork('claimed', () => ({ verdicts: [{ ...dismissal, status: 'confirmed', reason: 'Real' }] }));
  claimCopy('claimed', copy);
  expect(whoseIs('claimed')).toMatchObject({
    own: { verdicts: [{ reason: 'Real' }], notes: [{ text: 'Harmless' }] },
    senders: undefined,
  });
});
