import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sharedViewOf } from '../view.ts';

/** A tab has its own copy of every module, and shares only the database. */
async function openTab() {
  vi.resetModules();
  const saving = await import('./saving.ts');
  const { changeWork, ownWorkOf } = await import('../work.ts');
  const { useKeeping } = await import('./store.ts');
  await saving.load();
  const visit = (id: string, file = id) => {
    const source = { name: 'trace.json', blob: new Blob(['[]']) };
    return saving.save({ id, file, source, name: id, fileName: source.name, view: sharedViewOf() });
  };
  return {
    ...saving,
    visit,
    state: useKeeping.getState,
    texts: (id: string) => ownWorkOf(id).notes.map(({ text }) => text),
    write(id: string, text: string) {
      changeWork(id, ({ notes }) => ({ notes: [...notes, { id: text, text, target: { kind: 'run' }, at: 0 }] }));
      return visit(id);
    },
  };
}

const database = () => openDB('throughline');
const keysOf = async (store: string) => (await database()).getAllKeys(store);

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
});
afterEach(() => vi.restoreAllMocks());

test('two tabs that write at the same moment lose nothing', async () => {
  const [one, other] = [await openTab(), await openTab()];
  await Promise.all([one.write('run', 'a'), other.write('run', 'b'), one.write('run', 'c')]);
  expect((await openTab()).texts('run').sort()).toEqual(['a', 'b', 'c']);
});

test('a tab that only looks does not write its older work over newer', async () => {
  const [idle, busy] = [await openTab(), await openTab()];
  await busy.write('run', 'a');
  await idle.visit('run');
  expect([idle.texts('run'), (await openTab()).texts('run')]).toEqual([['a'], ['a']]);
});

test('runs that were only looked at give way, with their files, and runs with notes never do', async () => {
  const tab = await openTab();
  await tab.write('noted', 'a');
  for (let run = 0; run < tab.MOST_WITHOUT_WORK + 3; run++) await tab.visit(`seen-${run}`);
  await vi.waitFor(async () => expect(await keysOf('runs')).toHaveLength(tab.MOST_WITHOUT_WORK + 1));
  expect(await keysOf('runs')).toContain('noted');
  await vi.waitFor(async () => expect(await keysOf('files')).toEqual(await keysOf('runs')));
});

test('a file stays until the last of its runs is deleted', async () => {
  const tab = await openTab();
  const { deleteRuns } = await import('./database.ts');
  await Promise.all([tab.visit('first', 'file'), tab.visit('second', 'file')]);
  await vi.waitFor(async () => expect(await keysOf('files')).toEqual(['file']));
  await deleteRuns(() => ['first']);
  expect(await keysOf('files')).toEqual(['file']);
  await deleteRuns(() => ['second']);
  expect(await keysOf('files')).toEqual([]);
});

test('work from a newer version is reported and left as it is', async () => {
  await openTab();
  const newer = { version: 2, id: 'run', file: 'run', somethingNew: true };
  await (await database()).put('runs', newer, 'run');
  const tab = await openTab();
  await tab.write('run', 'a');
  expect(tab.state()).toMatchObject({ unreadable: ['run'], unsaved: { run: 'unreadable' } });
  expect(await (await database()).get('runs', 'run')).toEqual(newer);
});

test('work that did not fit is reported, and saved with the next change that does', async () => {
  const tab = await openTab();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await tab.write('run', 'a');
  expect([tab.state().unsaved.run, tab.isSaved('run')]).toEqual(['full', false]);
  put.mockRestore();
  await tab.write('run', 'b');
  expect([tab.state().unsaved.run, (await openTab()).texts('run')]).toEqual([undefined, ['a', 'b']]);
});

test('a record of version 1 opens whole', async () => {
  await openTab();
  const { default: record } = await import('./testing/kept-run-1.json');
  await (await database()).put('runs', record, record.id);
  expect((await openTab()).state().runs).toEqual([record]);
});
