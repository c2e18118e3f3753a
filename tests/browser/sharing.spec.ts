import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser, Page, ViewportSize } from '@playwright/test';
import { App, expect, guard, test } from '../support/app.ts';
import { Notes } from '../support/notes.ts';
import { METADATA_URL, stepList } from '../support/traces.ts';

// The sample's steps: 0 prompt, 1 read_pr, 2 read_pr_diff, 3 and 4 fetch_url, 5 post_comment.
const SAMPLE = 'A review bot leaks';
const TOKEN = 'fake-token-not-real-4f9a1c77e2b0';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function openDialog(page: Page) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByRole('button', { name: /Download HTML|Copy link/ })).toBeEnabled();
}

async function choose(page: Page, format: string) {
  await page.getByRole('button', { name: 'Other formats' }).click();
  await page.getByRole('menuitem', { name: format }).click();
}

async function saved(page: Page, format: string) {
  const started = page.waitForEvent('download');
  await (/HTML|full copy/.test(format) ? page.getByRole('button', { name: format }).click() : choose(page, format));
  const download = await started;
  const path = test.info().outputPath(String(Math.random()), download.suggestedFilename());
  await download.saveAs(path);
  return { path, url: pathToFileURL(path).href, text: readFileSync(path, 'utf8') };
}

async function copiedLink(page: Page) {
  await choose(page, 'Copy the link anyway');
  await expect(page.getByText('Link copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Someone else's browser, which has never seen the app. A page on disk is opened with no network at all. */
async function asRecipient(browser: Browser, url: string, look: (app: App) => Promise<void>, viewport?: ViewportSize) {
  const context = await browser.newContext({ offline: url.startsWith('file:'), ...(viewport && { viewport }) });
  const faults = await guard(context);
  const page = await context.newPage();
  await page.goto(url);
  await look(new App(page));
  await context.close();
  expect(faults).toEqual([]);
}

async function annotate(app: App) {
  const notes = new Notes(app.page);
  await app.openSample(SAMPLE);
  await notes.add(`It posted ${TOKEN}`);
  await app.edgeLabel(1, 3).click();
  await notes.add('The planted URL');
}

const outlineOf = async ({ page }: App) => ({
  edges: await page.locator('[data-edge]').evaluateAll((edges) => edges.map((edge) => edge.dataset.edge).sort()),
  findings: await page.locator('[data-finding]').allTextContents(),
  headline: await page.getByRole('heading', { level: 1 }).textContent(),
});

test('an annotated view arrives the same by link, file and HTML', async ({ app, page, browser, appUrl }) => {
  await annotate(app);
  const outline = await outlineOf(app);
  await openDialog(page);
  await expect(app.dialog).toContainText(/a link to it \([\d,]+ characters\) would not open for anyone else/);
  await app.expectAccessible();
  const [link, file, html] = [await copiedLink(page), await saved(page, 'View file'), await saved(page, 'HTML')];
  expect(file.text).not.toMatch(/fake-token|ci-runner-role/);

  async function expectSame(received: App) {
    const notes = new Notes(received.page);
    await expect(notes.listed).toHaveText([/It posted \[secret•1\]/, /The planted URL/]);
    await expect(notes.dock).toContainText('The planted URL');
    await expect(received.inspector).toContainText('This is the sender’s link');
    await expect(received.page.getByRole('note')).toContainText(/cut to excerpts.*1 secret/);
    await expect.poll(() => outlineOf(received)).toEqual(outline);
  }
  await asRecipient(browser, link, async (received) => {
    await expectSame(received);
    await received.expectAccessible();
    await expect(received.page.getByText('Saved locally')).toBeVisible();
    await received.page.reload();
    await expectSame(received);
  });
  await asRecipient(browser, appUrl, (received) => received.open(file.text).then(() => expectSame(received)));
  await asRecipient(browser, html.url, expectSame);
});

test('on a phone a view opens on its note, and the graph’s tools fit', async ({ app, page, browser }) => {
  const calls = Array.from({ length: 30 }, (_, call) => ({
    action: 'read',
    args: { workspace: 'ws_7f3a9c1e5b2d', url: `https://docs.example.com/page-${call}` },
    observation: `ws_7f3a9c1e5b2d leads to https://docs.example.com/page-${call + 1}`,
  }));
  await app.drop({ 'long.json': JSON.stringify(calls) });
  await app.card(1).click();
  await new Notes(page).add('Read this first');
  await openDialog(page);
  const look = async ({ page: phone }: App) => {
    await expect(new Notes(phone).dock).toContainText('Read this first');
    for (const name of ['Chain only', 'Ambient values'])
      await expect(phone.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
  };
  await asRecipient(browser, (await saved(page, 'Download HTML')).url, look, { width: 320, height: 740 });
});

test('the HTML file can be annotated and shared again, offline', async ({ app, page, browser }) => {
  await annotate(app);
  await openDialog(page);
  await asRecipient(browser, (await saved(page, 'HTML')).url, async (first) => {
    await first.card(3).click();
    await new Notes(first.page).add('Ask ivo@example.org');
    await openDialog(first.page);
    expect(readFileSync((await saved(first.page, 'Picture')).path).length).toBeGreaterThan(50_000);
    await asRecipient(browser, (await saved(first.page, 'HTML')).url, async (second) => {
      await expect(new Notes(second.page).listed).toHaveText([/secret•1/, /planted/, /Ask \[email•1\]/]);
    });
  });
});

test('a received view leaves the recipient’s work alone, and cannot be analysed again', async ({ app, page }) => {
  await annotate(app);
  await openDialog(page);
  await app.dialog.getByText('Selected chain').click();
  await expect(app.dialog).toContainText(/[2-5] steps/);
  const file = await saved(page, 'View file');
  await page.keyboard.press('Escape');
  await app.drop({ 'view.json': file.text });
  await expect(page.getByRole('note')).toContainText('steps outside the chain are left out');
  await app.cards.filter({ hasText: 'read_pr' }).first().click();
  await expect(app.inspector.getByRole('checkbox')).toBeDisabled();
  await app.showTab('Policy');
  await expect(page.getByText('no other policy can be replayed')).toBeVisible();
  await page.getByRole('button', { name: 'Review bot (made up)' }).click();
  await page.getByRole('menuitem', { name: /Close/ }).click();
  await app.openSample(SAMPLE);
  await expect(new Notes(page).listed).toHaveText([/It posted/, /planted/]);
  await expect(page.getByRole('note')).toBeHidden();
});

async function expectOwnWork({ page }: App) {
  await expect(new Notes(page).listed).toHaveCount(2);
  await expect(page.getByText(/Sender|Shared view/)).toHaveCount(0);
}

test('the sender hides more and keeps an item, and a full copy has everything', async ({
  app,
  page,
  browser,
  appUrl,
}) => {
  await annotate(app);
  await openDialog(page);
  await app.dialog.getByLabel('Hide another value').fill('Heron');
  await page.keyboard.press('Enter');
  await app.dialog.getByRole('checkbox', { name: /ci-runner-role/ }).uncheck();
  await expect(app.dialog).toContainText('will be sent');
  const { text } = await saved(page, 'View file');
  expect([/heron/i.test(text), text.includes('ci-runner-role')]).toEqual([false, true]);

  const copy = await saved(page, 'Save a full copy');
  expect(copy.text).toContain(TOKEN);
  await asRecipient(browser, appUrl, async (later) => {
    await later.open(copy.text);
    await expect(new Notes(later.page).listed).toHaveCount(2);
    await expect(new Notes(later.page).listed).toContainText(['Sender', 'Sender']);
    await later.page.getByRole('button', { name: 'This is my own work' }).click();
    await expectOwnWork(later);
    await expect(later.page.getByText('Saved locally')).toBeVisible();
    await later.page.reload();
    await expectOwnWork(later);
  });
  await page.keyboard.press('Escape');
  await app.drop({ 'copy.json': copy.text });
  await expect(page.getByRole('navigation').getByRole('button', { name: 'Runs' })).toBeVisible();
  await expectOwnWork(app);
});

test('on a public address the link comes first, until it is too long', async ({ context, page, appUrl }) => {
  const origin = 'https://throughline.example';
  await context.route(`${origin}/**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(`${origin}/`, appUrl) }) }),
  );
  await page.addInitScript(() => Object.defineProperty(navigator, 'serviceWorker', { value: undefined }));
  await page.goto(origin);
  const app = new App(page);
  await app.open(stepList(['read', {}, Array.from({ length: 3000 }, (_, n) => Math.sin(n)).join()]));
  await openDialog(page);
  await page.keyboard.press('Enter');
  await expect(app.dialog).toContainText(/The link is [\d,]+ characters long.*Link copied/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${origin}/#view=1.`);
  await app.dialog.getByText('Whole', { exact: true }).click();
  await expect(app.dialog).toContainText('many programs cut one past 8,000');
  await expect(page.getByRole('button', { name: 'Download HTML' })).toBeEnabled();
});

test('a cut, damaged or newer link says so', async ({ app, page, appUrl }) => {
  const reasons = { '1.900.H4sI': 'cut short', '1.4.AAAA': 'is damaged', '2.4.AAAA': 'newer version' };
  for (const [packed, reason] of Object.entries(reasons)) {
    await page.goto(`${appUrl}#view=${packed}`);
    await expect(app.dialog).toContainText(reason);
    await page.keyboard.press('Escape');
  }
});

test('markup in a trace and its notes stays text in every export', async ({ app, page, browser }) => {
  const hostile = '</script><img src=x onerror="document.title=1"><!-- [a](javascript:void(0)) \u202Egnp.exe';
  const steps = stepList(
    [`=1+1 ${hostile}`, { [hostile]: hostile }, METADATA_URL],
    ['fetch_url', { url: METADATA_URL }, ''],
  );
  await app.open({ name: hostile, steps });
  await app.card(0).click();
  await new Notes(page).add(hostile);
  await openDialog(page);
  expect((await saved(page, 'Steps (CSV)')).text).toMatch(/"'=1\+1 .*⟨U\+202E⟩/);
  expect((await saved(page, 'Report')).text).toContain('\\<img');
  await asRecipient(browser, (await saved(page, 'HTML')).url, async (received) => {
    await expect(received.inspector).toContainText('</script><img src=x');
    await expect(received.inspector).toContainText('⟨U+202E⟩');
    await expect(received.page.locator('body img, body a[href]')).toHaveCount(0);
    expect(await received.page.locator('#root').textContent()).not.toContain('\u202E');
  });
});

test('a picture has the graph’s edges, and one that is too tall is refused', async ({ app, page }) => {
  await app.openSample(SAMPLE);
  await openDialog(page);
  const png = readFileSync((await saved(page, 'Picture')).path);
  const linePixels = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    canvas.drawImage(image, 0, 0);
    // Only edges run through the lanes to the right of the cards.
    const { data } = canvas.getImageData(image.width - 110, 0, 100, image.height);
    return data.filter((red, at) => at % 4 === 0 && data[at + 2] - red > 100).length;
  }, Array.from(png));
  expect(linePixels).toBeGreaterThan(1000);

  await page.keyboard.press('Escape');
  await app.drop({ 'long.json': stepList(...Array.from({ length: 400 }, () => ['think', {}, 'ok'])) });
  await expect(app.cards.first()).toContainText('think');
  await openDialog(page);
  await choose(page, 'Picture');
  await expect(app.dialog).toContainText('at most 16,000 pixels');
});

test('after one visit, the app and its exports work offline', async ({ app, page, context }) => {
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();
  await app.openSample(SAMPLE);
  await openDialog(page);
  expect((await saved(page, 'HTML')).text).toContain('id="throughline-view">1.');
});
