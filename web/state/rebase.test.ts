import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NO_WORK, type Note, type Work } from '../share/work.ts';
import { isSame, rebase } from './rebase.ts';
import { sharedViewOf } from './view.ts';

const note = (id: string, text = id): Note => ({ id, text, target: { kind: 'run' }, at: 0 });
const withNotes = (...notes: Note[]): Work => ({ ...NO_WORK, notes });
const withStops = (order: string): Work => ({
  ...NO_WORK,
  walkthrough: [...order].map((id) => ({ note: id, view: sharedViewOf() })),
});
const texts = ({ notes }: Work) => notes.map(({ text }) => text);
const order = ({ walkthrough }: Work) => walkthrough.map((stop) => stop.note).join('');

describe('two tabs that start from the same work', () => {
  test('keep the notes that each added', () => {
    expect(texts(rebase(NO_WORK, withNotes(note('a')), withNotes(note('b'))))).toEqual(['b', 'a']);
  });

  test('keep both texts when both rewrote one note', () => {
    const merged = rebase(withNotes(note('a')), withNotes(note('a', 'mine')), withNotes(note('a', 'theirs')));
    expect(texts(merged)).toEqual(['mine', 'theirs']);
    expect(new Set(merged.notes.map(({ id }) => id)).size).toBe(2);
  });

  test('keep a note that one deleted and the other rewrote', () => {
    const [base, rewritten] = [withNotes(note('a')), withNotes(note('a', 'better'))];
    expect(texts(rebase(base, NO_WORK, rewritten))).toEqual(['better']);
    expect(texts(rebase(base, rewritten, NO_WORK))).toEqual(['better']);
  });

  test('do not bring back a note that one deleted', () => {
    expect(texts(rebase(withNotes(note('a')), withNotes(note('a'), note('b')), NO_WORK))).toEqual(['b']);
  });

  test('keep the losing reason for a verdict as a note on the finding', () => {
    const judged = (status: 'confirmed' | 'dismissed', reason: string): Work => ({
      ...NO_WORK,
      verdicts: [{ finding: 'leak-2-1', status, reason, at: 0 }],
    });
    expect(rebase(NO_WORK, judged('confirmed', 'Seen in the logs'), judged('dismissed', 'A test token'))).toMatchObject(
      {
        verdicts: [{ status: 'confirmed' }],
        notes: [{ text: 'A test token', target: { kind: 'finding', id: 'leak-2-1' } }],
      },
    );
  });

  test('keep the switches and the policy that each set', () => {
    const mine: Work = { ...NO_WORK, trust: { ...NO_WORK.trust, steps: [[1, 'trusted']] } };
    const theirs: Work = { ...NO_WORK, policy: { version: 1 }, trust: { ...NO_WORK.trust, steps: [[2, 'outside']] } };
    const { trust, policy } = rebase(NO_WORK, mine, theirs);
    expect(Object.fromEntries(trust.steps)).toEqual({ 1: 'trusted', 2: 'outside' });
    expect(policy).toEqual({ version: 1 });
  });

  test('keep the order that one chose and the stop that the other added', () => {
    expect(order(rebase(withStops('abc'), withStops('cab'), withStops('abcd')))).toBe('cabd');
    expect(order(rebase(withStops('abc'), withStops('abcd'), withStops('cab')))).toBe('cabd');
  });
});

const works = fc
  .uniqueArray(fc.record({ id: fc.constantFrom(...'abcde'), text: fc.constantFrom(...'vwxyz') }), {
    selector: ({ id }) => id,
  })
  .map((notes) => withNotes(...notes.map(({ id, text }) => note(id, text))));

test('no text that either side wrote is lost', () => {
  fc.assert(
    fc.property(works, works, works, (base, mine, theirs) => {
      const written = [...mine.notes, ...theirs.notes].filter((one) => !base.notes.some((old) => isSame(old, one)));
      expect(texts(rebase(base, mine, theirs))).toEqual(expect.arrayContaining(written.map(({ text }) => text)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a change made on an equal copy of its start gives its end', () => {
  fc.assert(
    fc.property(works, works, (before, after) => isSame(rebase(before, after, structuredClone(before)), after)),
    { seed: 1, numRuns: 500 },
  );
});
