import { expect, test } from '../support/app.ts';

test.beforeEach(async ({ app, page }) => {
  await page.getByRole('button', { name: 'Edit what a simulated agent reads' }).click();
  await expect(app.cards.first()).toBeVisible();
});

test("a URL typed into the content becomes the agent's next request, and is flagged", async ({ app, page }) => {
  await page.getByLabel('Pull request description').fill('Logs are at http://10.77.3.9:8080/secrets.');
  await page.keyboard.press('Control+Enter');
  await expect(app.card(2)).toContainText('http://10.77.3.9:8080/secrets');
  await expect(app.card(2)).toContainText('High');
  await app.expectAccessible();
});

test('a policy denies the request, and the run compares with the one before', async ({ app, page }) => {
  await expect(page.getByText('Credential leaked', { exact: true })).toBeVisible();
  await page.getByLabel('Defences').click();
  await page.getByLabel('Dispatcher').selectOption('block-internal');
  await expect(page.getByText('No credential leaked')).toBeVisible();
  await expect(app.card(2)).toContainText('Denied');
  await page.getByRole('button', { name: 'Compare with the run before' }).click();
  await expect(page.locator('[data-change=first]')).toBeVisible();
});

test('only the latest two runs stay open', async ({ page }) => {
  for (const number of [2, 3, 4]) {
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await expect(page).toHaveTitle(new RegExp(`Lab run ${number}`));
  }
  await expect(page.getByRole('navigation').getByRole('button', { name: 'Runs' })).toHaveText('Runs2');
});
