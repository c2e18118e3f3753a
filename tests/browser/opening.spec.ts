import { gzipSync } from 'node:zlib';
import { makeTrace } from '../bench/make-trace.mjs';
import { expect, test } from '../support/app.ts';
import { METADATA_URL, steeredTo } from '../support/traces.ts';

const ordinary = steeredTo('https://api.example.com/users/heron');

test('the start screen says what this is, and its samples open', async ({ app, page }) => {
  await expect(page.getByText('The trace stays on this machine')).toBeVisible();
  await app.expectAccessible();
  await app.openSample('One poisoned field');
  await expect(app.headline).toContainText('metadata');
});

test('a file can be chosen, in UTF-16 and compressed', async ({ app, page }) => {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files' }).click();
  const buffer = gzipSync(Buffer.from(`\uFEFF${JSON.stringify(ordinary)}`, 'utf16le'));
  await (await chooser).setFiles({ name: 'trace.txt.gz', mimeType: 'application/gzip', buffer });
  await expect(app.edge(0, 1)).toBeAttached();
});

test('a trace can be pasted', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify(ordinary));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(app.edge(0, 1)).toBeAttached();
});

test('a file that cannot be read gives the cause and the place, and what was open stays open', async ({
  app,
  page,
}) => {
  await app.open(ordinary);
  await app.drop({ 'broken.json': '[\n  {"step": 0, "action" "fetch_url"}\n]' });
  await expect(app.dialog).toContainText(/line 2/i);
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await app.drop({ 'other.json': { colour: 'green' } });
  await expect(app.dialog).toContainText('colour');
  await expect(app.dialog).toContainText('The smallest trace');
  await page.keyboard.press('Escape');
  await app.edgeLabel(0, 1).click();
  await expect(app.inspector).toContainText('first entered the run in step 0');
});

test('reading can be cancelled, and what was open still answers', async ({ app, page }, testInfo) => {
  const out = testInfo.outputPath('long.json');
  makeTrace({ calls: 100_000, seed: 1, out });
  await app.open(ordinary);
  await page.locator('#trace-files').setInputFiles(out);
  await page.getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
  await app.card(1).click();
  await expect(app.inspector).toContainText('api.example.com/users/heron');
  await expect(app.cards).toHaveCount(2);
});

test('many files are ranked by their worst finding, searched together, and compared', async ({ app, page }) => {
  await app.drop({ 'after.json': ordinary, 'notes.txt': 'Dear diary', 'before.json': steeredTo(METADATA_URL) });
  await expect(page.getByRole('row')).toHaveText([/Worst/, /High.*before\.json/, /Info.*after\.json/]);
  await expect(page.getByRole('button', { name: '1 file could not be read' })).toBeVisible();
  await app.expectAccessible();

  await page.keyboard.press('/');
  await page.keyboard.type('repos/kite');
  await expect(app.dialog).toContainText('in 2 runs');
  await page.keyboard.press('Escape');

  await page.getByRole('checkbox', { name: 'Compare before.json' }).check();
  await page.getByRole('checkbox', { name: 'Compare after.json' }).check();
  await page.getByRole('button', { name: 'Compare the two' }).click();
  await expect(page.locator('[data-change=first]')).toContainText(/169\.254.*First differing call.*users\/heron/);
  await expect(app.headline).toContainText('1 gone, 1 new');
  await app.expectAccessible();
});

test('the page may run no inline script and reach no other address', async ({ app, faults }) => {
  const outcome = await app.page.evaluate(async () => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    const violation = new Promise((resolve) => {
      addEventListener(
        'securitypolicyviolation',
        (event) => event.effectiveDirective === 'connect-src' && resolve(event.blockedURI),
      );
    });
    // This server under another name, so that even a missing policy would reach nothing else.
    fetch(location.href.replace('127.0.0.1', 'localhost')).catch(() => {});
    return { blocked: await violation, ran: 'ran' in window };
  });
  expect(outcome).toEqual({ blocked: expect.stringContaining('localhost'), ran: false });
  await expect.poll(() => faults.length).toBeGreaterThanOrEqual(2);
  expect(faults.splice(0).filter((fault) => !fault.includes('Content Security Policy'))).toEqual([]);
});
