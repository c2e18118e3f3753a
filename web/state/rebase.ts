import type { Note, Work } from '../share/work.ts';

const withSortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Whether two pieces of plain data say the same, whatever the order of their keys. */
export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys);

export const newNoteId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';

type Versions<Value> = [before: Value, after: Value, onto: Value];

const rebaseValue = <Value>(...[before, after, onto]: Versions<Value>): Value => (isSame(before, after) ? onto : after);

/** An item that one side removed and the other changed stays. `onClash` gets an item of `onto` that is written over. */
function rebaseList<Item>(
  lists: Versions<Item[]>,
  keyOf: (item: Item) => unknown,
  onClash?: (loser: Item, winner: Item) => void,
): Item[] {
  const byKey = (items: Item[]): Map<unknown, Item> => new Map(items.map((item) => [keyOf(item), item]));
  const [before, after, onto] = [byKey(lists[0]), byKey(lists[1]), byKey(lists[2])];
  const survivors = [...before.keys()].filter((key) => after.has(key));
  const isReordered = !isSame(survivors, [...after.keys()].slice(0, survivors.length));
  const keys = isReordered ? [...after.keys(), ...onto.keys()] : [...onto.keys(), ...after.keys()];
  return [...new Set(keys)].flatMap((key) => {
    const [old, mine, theirs] = [before.get(key), after.get(key), onto.get(key)];
    if (isSame(old, mine)) return theirs ? [theirs] : [];
    const theyChangedIt = theirs !== undefined && !isSame(old, theirs);
    if (!mine) return theyChangedIt ? [theirs] : [];
    if (theyChangedIt) onClash?.(theirs, mine);
    return [mine];
  });
}

/**
 * Makes the change from `before` to `after` again, on work that has changed in the meantime.
 * This merges two tabs and, with the first two swapped, undoes. Text that would be written over becomes a further note.
 */
export function rebase(before: Work, after: Work, onto: Work): Work {
  if (before === after) return onto;
  if (before === onto) return after;
  const of = <Part>(part: (work: Work) => Part): Versions<Part> => [part(before), part(after), part(onto)];
  const rescued: Note[] = [];
  const rescue = (note: Omit<Note, 'id'>, winningText: string): void => {
    if (!winningText.includes(note.text)) rescued.push({ ...note, id: newNoteId() });
  };
  const notes = rebaseList(
    of((work) => work.notes),
    ({ id }) => id,
    (loser, winner) => rescue(loser, winner.text),
  );
  const verdicts = rebaseList(
    of((work) => work.verdicts),
    ({ finding }) => finding,
    ({ finding, reason, at }, winner) =>
      rescue({ target: { kind: 'finding', id: finding }, text: reason, at }, winner.reason),
  );
  const trust = {
    untrustedPrompts: rebaseValue(...of((work) => work.trust.untrustedPrompts)),
    tools: rebaseList(
      of((work) => work.trust.tools),
      ([tool]) => tool,
    ),
    steps: rebaseList(
      of((work) => work.trust.steps),
      ([step]) => step,
    ),
  };
  return {
    trust,
    lookUps: rebaseList(
      of((work) => work.lookUps),
      ({ name }) => name,
    ),
    policy: rebaseValue(...of((work) => work.policy)),
    notes: [...notes, ...rescued],
    verdicts,
    walkthrough: rebaseList(
      of((work) => work.walkthrough),
      ({ note }) => note,
    ),
  };
}
