import { expect, test } from '../support/app.ts';

test.beforeEach(({ app }) => app.openSample('One poisoned field'));

test('a replay hides what it has not reached', async ({ app, page }) => {
  const caption = page.getByRole('region', { name: 'Replay step by step' }).getByRole('status');
  await page.keyboard.press('r');
  await expect(app.cards).toHaveCount(1);
  await expect(app.findings('internal-request')).toHaveCount(0);
  for (const [key, text] of [
    ['ArrowRight', 'with a value from prompt 1'],
    ['PageDown', 'The program takes the call'],
    [' ', 'outside content'],
    ['ArrowRight', 'with a value from step 0'],
  ] as const) {
    await page.keyboard.press(key);
    await expect(caption).toContainText(text);
  }
  await expect(app.card(2)).not.toContainText('ami-id');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(app.cards).toHaveCount(4);
});

test('the presenter goes through the steps in larger cards', async ({ app, page }) => {
  const widthOfCard = async () => (await app.card(0).boundingBox())?.width ?? 0;
  const usual = await widthOfCard();
  await page.keyboard.press('p');
  await expect(app.cards).toHaveCount(1);
  await expect.poll(widthOfCard).toBeGreaterThan(usual * 1.3);
  await page.keyboard.press('PageDown');
  await expect(app.cards).toHaveCount(2);
  await page.keyboard.press('PageUp');
  await expect(app.cards).toHaveCount(1);
  await page.getByRole('button', { name: 'Stop presenting' }).click();
  await expect(app.cards).toHaveCount(4);
});

test('the presenter follows a walkthrough', async ({ app, page }) => {
  const steps = [0, 1];
  const notes = steps.map((step) => ({ id: `n${step}`, target: { kind: 'step', step }, text: `Stop ${step}`, at: 0 }));
  const view = { tab: 'graph', chainOnly: false, allLinks: false, ambient: false, textForm: 'tree' };
  const walkthrough = notes.map(({ id, target }) => ({ note: id, view: { ...view, selection: target } }));
  const run = steps.map((step) => ({ step, action: 'think', args: {}, observation: 'done' }));
  await app.drop({ 'view.json': { $throughlineView: 1, run, work: { notes, walkthrough } } });
  await expect(app.cards).toHaveCount(2);
  await page.keyboard.press('p');
  const bar = page.getByRole('region', { name: 'Walkthrough' });
  await expect(bar).toContainText('Stop 0');
  await page.keyboard.press('ArrowRight');
  await expect(bar).toContainText('Stop 1');
  await expect(app.card(1)).toHaveAttribute('aria-current', 'true');
  await app.expectAccessible();
});

test('on a phone the findings and the inspector share the space under the graph', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.getByRole('radio', { name: 'Findings' })).toBeChecked();
  await app.findings('internal-request').click();
  await expect(app.inspector).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await app.expectAccessible();
});
