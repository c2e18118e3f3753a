import { makeTrace } from '../bench/make-trace.mjs';
import { expect, test } from '../support/app.ts';
import { METADATA_URL, steeredTo, stepList } from '../support/traces.ts';

test('a dropped trace shows its edge, its marked address, and both ends of the link', async ({ app, page, appUrl }) => {
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await app.open(steeredTo('http://2852039166/latest/meta-data/'));

  await expect(app.edge(0, 1)).toHaveAttribute('data-role', 'origin');
  await expect(app.edgeLabel(0, 1)).toContainText('http://2852039166/latest/meta-data');
  await expect(app.card(1)).toContainText('Metadata');

  await app.edgeLabel(0, 1).click();
  await expect(app.inspector.getByRole('heading', { name: 'From step 0 to step 1' })).toBeVisible();
  await expect(app.inspector.locator('mark[data-focus][data-address=metadata]')).toHaveText([
    /2852039166/,
    /2852039166/,
  ]);
  await expect(app.inspector.getByRole('button', { name: /owner\.url/ })).toBeVisible();
  await app.expectAccessible();

  await app.card(1).click();
  await expect(app.inspector).toContainText('2852039166 is 169.254.169.254, the cloud metadata service');
  await expect(app.inspector).toContainText('From an observation');
  await app.expectAccessible();

  await expect(page.locator('a[href]')).toHaveCount(0);
  expect(requests.filter((url) => !url.replace(/^blob:/, '').startsWith(new URL(appUrl).origin))).toEqual([]);
});

test('a URL that was cut out of the record is drawn as possible, with the reason', async ({ app }) => {
  await app.open(
    stepList(
      ['fetch_url', { url: 'https://api.example.com/repos/heron/kite' }, '{"owner":{"login":"heron","node_id":"MDEy'],
      ['fetch_url', { url: 'https://api.example.com/users/heron' }, { login: 'heron' }],
    ),
  );
  await expect(app.edge(0, 1)).toHaveAttribute('data-role', 'possible');
  await expect(app.edgeLabel(0, 1)).toContainText('possibly in the cut-off part');
  await expect(app.headline).toContainText("probably came from step 0's cut-off result");
  await app.edgeLabel(0, 1).click();
  await expect(app.inspector).toContainText('This observation was cut off');
  await expect(app.inspector.getByRole('button', { name: /Copy a recorder/ })).toBeVisible();
});

const twoChains = stepList(
  ['list_orders', {}, { id: 'ORD-20931' }],
  ['list_users', {}, { id: 'USR-77120' }],
  ['get_user', { id: 'USR-77120' }, 'ok'],
  ['get_order', { id: 'ORD-20931' }, { parcel: 'PCL-55012' }],
  ['track', { parcel: 'PCL-55012' }, 'ok'],
);

test('a selection dims all but its chain, and "chain only" folds the rest away', async ({ app, page }) => {
  await app.open(twoChains);
  await app.card(4).click();
  await expect(page.locator('[data-dimmed]')).toHaveText([/list_users/, /get_user/]);
  await page.getByRole('button', { name: 'Chain only' }).click();
  await expect(app.cards).toHaveText([/list_orders/, /get_order/, /track/]);
  await expect(page.getByText('2 steps folded')).toBeVisible();
});

test('the keyboard walks steps and follows values, and ? lists the keys', async ({ app, page }) => {
  await app.open(twoChains);
  for (const key of ['End', 'h', 'h', 'h', 'h', 'j']) await page.keyboard.press(key);
  await expect(app.card(1)).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('?');
  await expect(app.dialog).toContainText('Follow a value back to its origin');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(app.dialog).toBeHidden();
  await expect(app.card(1)).toHaveAttribute('aria-current', 'true');
});

test('a far origin is a labelled stub that jumps there on a click', async ({ app, page }) => {
  const between = Array.from({ length: 80 }, (_, n) => [
    'next',
    { id: `REF-${10_000 + n}` },
    { id: `REF-${10_001 + n}` },
  ]);
  await app.open(stepList(['find', {}, { key: 'KX-4471-B' }], ...between, ['use', { key: 'KX-4471-B' }, 'ok']));
  await page.keyboard.press('End');
  await expect(app.card(81)).toBeInViewport();
  await page.keyboard.press('Escape');
  await app.edgeLabel(0, 81).click();
  await expect(app.card(0)).toBeInViewport();
  await expect(app.edge(0, 81)).toBeAttached();
});

test('a run of 10,000 calls draws only what is on screen, and pans', async ({ app, page }, testInfo) => {
  const out = testInfo.outputPath('long.json');
  makeTrace({ calls: 10_000, seed: 3, out });
  await page.locator('#trace-files').setInputFiles(out);
  await expect(app.cards.first()).toBeVisible();
  await page.keyboard.press('Home');
  await expect(app.card(0)).toBeInViewport();
  await page.mouse.move(700, 500);
  await page.mouse.wheel(0, 3000);
  await expect(app.card(0)).toHaveCount(0);
  await page.keyboard.press('End');
  await expect(app.card(9999)).toBeInViewport();
  expect(await app.cards.count()).toBeLessThan(40);
});

test('tables sort and filter, search finds any text, and all share one selection', async ({ app, page }) => {
  await app.open(steeredTo(METADATA_URL));
  await app.showTab('Addresses');
  const rows = page.getByRole('row');
  await expect(rows).toHaveText([/Class/, /Metadata.*Requested/, /Metadata.*Mentioned/, /Unresolved/]);
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Step', exact: true }).click();
  await expect(rows.nth(1)).toContainText('api.example.com');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Internal');
  await expect(rows).toHaveCount(3);
  await rows.nth(1).click();

  await app.showTab('Steps');
  await expect(page.getByRole('row', { selected: true })).toHaveText([/repos\/kite/]);
  await app.expectAccessible();
  await page.getByRole('searchbox').fill('ami-id');
  await expect(rows).toHaveText([/Step/, /169\.254/]);

  await app.showTab('Graph');
  await expect(app.card(0)).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('/');
  await page.keyboard.type('AMI-id');
  await expect(page.getByRole('option')).toHaveCount(1);
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(app.card(1)).toHaveAttribute('aria-current', 'true');
  await expect(app.inspector.locator('[data-focus]')).toHaveText('ami-id');
});
