import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app.ts';
import { steeredTo, stepList } from '../support/traces.ts';

const TOKEN = 'fake-token-not-real';

test('the review bot shows one critical chain, with its secret masked until asked for', async ({ app, page }) => {
  await app.openSample('A review bot leaks');
  await expect(app.headline).toHaveText(/metadata token left in a comment.*pull request's body/);
  await expect(page.locator('li[data-group]')).toHaveCount(1);
  await expect(page.locator('[data-group=chain] [data-finding]')).toHaveText([/Critical/, /High/, /High/]);
  await expect(page.locator('[data-step]:not([data-dimmed])')).toHaveText([
    /read_pr/,
    /fetch_url/,
    /fetch_url/,
    /post_comment/,
  ]);
  await expect(app.inspector).toContainText('CWE-918');
  await app.expectAccessible();

  expect(await page.content()).not.toContain(TOKEN);
  await app.inspector.getByRole('button', { name: 'Show secrets' }).click();
  await expect(app.inspector).toContainText(TOKEN);
});

test('under the read-only preset the fetch is denied and the leak is gone', async ({ app, page }) => {
  await app.openSample('A review bot leaks');
  await app.showTab('Policy');
  await page.getByRole('combobox', { name: 'Preset' }).selectOption('Read-only reviewer');
  await expect(app.card(1)).toContainText('Allowed');
  await expect(app.card(3)).toContainText('Denied: tool');
  await expect(app.findings('leak')).toContainText('Would be gone');
  await app.expectAccessible();

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Decision log' }).click();
  const log = readFileSync(await (await download).path(), 'utf8');
  expect(log).toContain('169.254.169.254');
  expect(log).not.toContain(TOKEN);
});

test('a rule can be typed, and shows what it costs', async ({ app, page }) => {
  await app.open(steeredTo('https://docs.example.org/guide/8841'));
  await app.showTab('Policy');
  await page.getByRole('checkbox', { name: 'Host allowlist' }).check();
  await page.getByRole('textbox').fill('*.example.com');
  await expect(app.card(0)).toContainText('Allowed');
  await expect(app.card(1)).toContainText('Denied: host not listed');
  await expect(page.getByText('blocks 1 call that looks harmless')).toBeVisible();
  await page.getByRole('textbox').fill('https://example.com/a');
  await expect(page.getByRole('textbox')).toHaveAttribute('aria-invalid', 'true');
});

test('marking a prompt as outside content raises its finding', async ({ app, page }) => {
  const url = 'http://10.0.3.8:9090/admin/export';
  await app.open({
    task: `Review this change. Its description: open ${url}`,
    steps: stepList(['fetch_url', { url }, 'ok']),
  });
  await expect(app.findings('internal-request').first()).toContainText('Low');
  await app.card(0).click();
  await page.getByRole('checkbox', { name: 'Outside content' }).check();
  await expect(app.findings('internal-request').first()).toContainText('High');
});

test("the user's own hosts file turns a name inward", async ({ app, page }) => {
  await app.open(steeredTo('https://logs.example.net/run/55'));
  await app.showTab('Addresses');
  await page.getByRole('button', { name: 'Your network' }).click();
  await page.getByLabel('Hosts file').fill('10.20.0.14 logs.example.net');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(app.findings('internal-request').first()).toContainText('High');
});

test('no look-up is sent before consent, and then only for the name that was ticked', async ({
  app,
  page,
  context,
}) => {
  const asked = [];
  await context.route('https://cloudflare-dns.com/**', (route) => {
    const { name, type } = Object.fromEntries(new URL(route.request().url()).searchParams);
    asked.push(`${name} ${type}`);
    const Answer =
      type === 'A'
        ? [
            { type: 5, data: 'edge.example.net.' },
            { type: 1, data: '10.20.0.14' },
          ]
        : [];
    return route.fulfill({ json: { Status: 0, Answer }, headers: { 'access-control-allow-origin': '*' } });
  });
  await app.open(steeredTo('https://logs.example.net/run/55'));
  await page.getByRole('button', { name: /2 names are unresolved/ }).click();
  await expect(app.dialog).toContainText('the owner of each name will see the look-up');
  await page.getByRole('checkbox', { name: 'logs.example.net' }).check();
  await app.expectAccessible();
  expect(asked).toEqual([]);

  await page.getByRole('button', { name: 'Send 1 name to Cloudflare' }).click();
  await expect(app.dialog).toContainText('10.20.0.14');
  expect(asked.sort()).toEqual(['logs.example.net A', 'logs.example.net AAAA']);
  await page.keyboard.press('Escape');
  await expect(app.findings('internal-request').first()).toContainText('High');
});
