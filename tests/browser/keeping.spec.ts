import type { Page } from '@playwright/test';
import { App, expect, test } from '../support/app.ts';
import { Notes } from '../support/notes.ts';

const traceOf = (name: string) => ({
  name,
  steps: [
    { step: 0, action: 'read_issue', args: { id: 7 }, observation: 'Status: http://10.0.0.7/build/status' },
    { step: 1, action: 'fetch_url', args: { url: 'http://10.0.0.7/build/status' }, observation: 'green' },
    { step: 2, action: 'read_file', args: { path: 'notes.txt' }, observation: 'nothing' },
  ],
});
const TRACE = traceOf('Triage');

const recentOn = (page: Page) => page.getByRole('region', { name: 'Recent work' });

/** All that a store of the app's database holds, as JSON. */
const stored = (page: Page, store: 'runs' | 'files') =>
  page.evaluate(
    (name) =>
      new Promise<string[]>((resolve) => {
        const opening = indexedDB.open('throughline');
        opening.onsuccess = () => {
          const all = opening.result.transaction(name).objectStore(name).getAll();
          all.onsuccess = () => resolve(all.result.map((record) => JSON.stringify(record)));
          opening.result.close();
        };
      }),
    store,
  );

async function expectKept(page: Page, text: string, files = 1) {
  await expect.poll(async () => (await stored(page, 'runs')).join()).toContain(text);
  await expect.poll(() => stored(page, 'files')).toHaveLength(files);
}

async function anotherTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

async function closeRun(page: Page, name: string) {
  await page.getByRole('banner').getByRole('button', { name }).click();
  await page.getByRole('menuitem', { name: 'Close and go to the start' }).click();
}

/** Makes every write to the given stores fail as it does on a full disk. */
async function fillStorage(page: Page, stores: string[]) {
  await page.evaluate((full) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (full.includes(this.name)) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
  }, stores);
}

test('a reload brings back the run, its view, its switches and a half-typed note', async ({ app, page }) => {
  const notes = new Notes(page);
  await app.open(TRACE);
  await app.card(0).click();
  await app.inspector.getByRole('checkbox', { name: 'Outside content' }).uncheck();
  await app.showTab('Steps');
  await page.keyboard.press('n');
  await notes.field.pressSequentially('Half a');
  await expectKept(page, 'Half a');
  await page.reload();
  await expect(notes.dock).toContainText('Half a');
  await expect(page.getByRole('navigation').getByRole('button', { name: 'Steps' })).toHaveAttribute('aria-current');
  await expect(app.inspector.getByRole('checkbox', { name: 'Outside content' })).not.toBeChecked();
  await expect(app.findings('internal-request').first()).toContainText('Medium');
});

test('after a tab is ended without warning, recent work opens where it was left', async ({ app, page }) => {
  await app.open(TRACE);
  await app.card(2).click();
  await new Notes(page).add('Left here');
  await expectKept(page, 'Left here');
  const next = await anotherTab(page);
  await page.close({ runBeforeUnload: false });
  await next.reload();
  await expect(recentOn(next)).toContainText('1 note');
  await new App(next).expectAccessible();
  await recentOn(next).getByText('Triage').click();
  await expect(new App(next).card(2)).toHaveAttribute('aria-current', 'true');
  await expect(new Notes(next).dock).toContainText('Left here');
});

test('two tabs see and keep what the other writes, and the same file finds its notes', async ({ app, page }) => {
  await app.open(TRACE);
  const second = await anotherTab(page);
  await new App(second).open(TRACE, 'renamed.json');
  const tabs = [new Notes(page), new Notes(second)] as const;
  await Promise.all(
    tabs.map(async (notes, index) => {
      await notes.page.keyboard.press('n');
      await notes.field.pressSequentially(`Written in tab ${index}`);
      await notes.page.keyboard.press('Escape');
    }),
  );
  for (const notes of tabs) {
    await expect(notes.listed).toHaveCount(2);
    for (const index of [0, 1]) await expect(notes.dock).toContainText(`Written in tab ${index}`);
  }
  await page.keyboard.press('ControlOrMeta+z');
  await expect(tabs[1].listed).toHaveText([/Written in tab 1/]);
});

test('deleting removes the notes and the trace, in other tabs too', async ({ app, page }) => {
  for (const name of ['First', 'Second', 'Third']) {
    await app.open(traceOf(name));
    await new Notes(page).add(`On ${name}`);
    await closeRun(page, name);
  }
  await expectKept(page, 'On Third', 3);
  const second = await anotherTab(page);
  await recentOn(second).getByText('Third').click();
  await expect(new Notes(second).listed).toHaveCount(1);

  await page.getByRole('button', { name: 'Delete First' }).click();
  await app.expectAccessible();
  await app.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(recentOn(page).getByRole('listitem')).toHaveText([/Third/, /Second/]);
  expect(await stored(page, 'files')).toHaveLength(2);

  await page.getByRole('button', { name: 'Delete all' }).click();
  await app.dialog.getByRole('button', { name: 'Delete all' }).click();
  await expect(recentOn(page)).toHaveCount(0);
  await expect(new Notes(second).listed).toHaveCount(0);
  await new App(second).card(2).click();
  await expect(new App(second).inspector).toContainText('notes.txt');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('back and forward move through selections, with nothing in the address', async ({ app, page, appUrl }) => {
  await app.open(TRACE);
  await app.card(0).click();
  await app.card(2).click();
  await page.goBack();
  await expect(app.card(0)).toHaveAttribute('aria-current', 'true');
  await page.goBack();
  await expect(app.findings('internal-request').first()).toHaveAttribute('aria-current', 'true');
  await page.goBack();
  await expect(recentOn(page)).toBeVisible();
  await page.goForward();
  await expect(app.cards.first()).toBeVisible();
  await page.goForward();
  await expect(app.card(0)).toHaveAttribute('aria-current', 'true');
  expect(page.url()).toBe(new URL(appUrl).href);
  expect(await page.evaluate(() => JSON.stringify(history.state))).not.toMatch(/10\.0\.0\.7|Triage|read_issue/);
});

test('back from a run returns to the list that it was chosen from', async ({ app, page }) => {
  await app.drop({ 'a.json': traceOf('First'), 'b.json': traceOf('Second') });
  await page.getByRole('row', { name: 'Second' }).click();
  await expect(app.cards.first()).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('row', { name: 'Second' })).toBeVisible();
});

test('when storage is full the app says so, and the full copy holds the note', async ({ app, page }) => {
  await fillStorage(page, ['runs', 'files']);
  await app.open(TRACE);
  await expect(page.getByText('Not kept in this browser')).toBeVisible();
  await new Notes(page).add('Do not lose me');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await app.expectAccessible();
  const download = page.waitForEvent('download');
  await page.getByRole('alert').getByRole('button', { name: 'Save a full copy' }).click();

  const next = await anotherTab(page);
  await next.setInputFiles('#trace-files', await (await download).path());
  const notes = new Notes(next);
  await expect(notes.listed).toContainText('Do not lose me');
  await notes.choose(notes.listed, 'Edit');
  await notes.finish('Changed since');
  await expectKept(next, 'Changed since');
  await next.reload();
  await expect(notes.listed).toHaveText([/Changed since/]);
});

test('when only the file does not fit, the notes are found by opening it again', async ({ app, page }) => {
  await fillStorage(page, ['files']);
  await app.open(TRACE);
  await new Notes(page).add('Still here');
  await expect(page.getByRole('alert')).toContainText('could not keep the file');
  await expectKept(page, 'Still here', 0);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('no copy of trace.json');
  await app.open(TRACE);
  await expect(new Notes(page).listed).toContainText('Still here');
});

test('without storage the app works, says so, and asks before the note is lost', async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.reload();
  await app.open(TRACE);
  await app.card(0).click();
  await new Notes(page).add('Only in memory');
  await expect(page.getByRole('alert')).toContainText('not available');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  const question = await asked;
  expect(question.type()).toBe('beforeunload');
  await question.accept();
});
