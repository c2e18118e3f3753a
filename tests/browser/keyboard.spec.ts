import type { Page } from '@playwright/test';
import { expect, test } from '../support/app.ts';

const MOST_STOPS = 80;

/** Presses Tab until the control with this name has the focus, then presses `key`. */
async function use(page: Page, name: string | RegExp, key = 'Enter', role: 'button' | 'link' = 'button') {
  const control = page.getByRole(role, { name }).first();
  await control.waitFor();
  for (let stops = 0; !(await control.evaluate((element) => element === document.activeElement)); stops++) {
    expect(stops, `Tab never reaches ${name}`).toBeLessThan(MOST_STOPS);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press(key);
}

/** Tabs once round the screen, or the open dialog. Every control must be met, and must show that it has the focus. */
async function expectEveryControlInReach(page: Page) {
  const tour = await page.evaluateHandle(() => ({ met: new Set<Element>(), unmarked: [] as string[] }));
  for (let stops = 0, isRound = false; !isRound && stops < MOST_STOPS; stops++) {
    await page.keyboard.press('Tab');
    isRound = await tour.evaluate(({ met, unmarked }) => {
      const focused = document.activeElement!;
      if (focused === document.body) return false;
      const marks = [focused, focused.parentElement, focused.querySelector('[data-active]')];
      const isMarked = marks.some((mark) => mark && getComputedStyle(mark).outlineStyle !== 'none');
      // A text field has its caret.
      if (!isMarked && !focused.matches(':read-write')) unmarked.push(focused.outerHTML.slice(0, 120));
      return met.has(focused) || !met.add(focused);
    });
  }
  const faults = await tour.evaluate(({ met, unmarked }) => {
    const scope = document.querySelector('dialog:modal') ?? document;
    const controls = scope.querySelectorAll<HTMLElement>('button, a[href], input, select, textarea, summary');
    // The arrow keys move within the graph, a table and a group of radio buttons.
    const missed = [...controls].filter(
      (control) =>
        control.checkVisibility() &&
        !met.has(control) &&
        !control.matches(':disabled, [type=radio]:not(:checked), .react-flow *, [role=grid] [tabindex="-1"]'),
    );
    return { missed: missed.map((control) => control.outerHTML.slice(0, 120)), unmarked };
  });
  expect(faults).toEqual({ missed: [], unmarked: [] });
}

test('every view of a run works by keyboard alone', async ({ app, page }) => {
  await page.getByRole('button', { name: /review bot/i }).waitFor();
  await expectEveryControlInReach(page);
  await use(page, /review bot/i);
  await expect(app.cards.first()).toBeVisible();
  await expectEveryControlInReach(page);
  for (const view of ['Steps', 'Addresses', 'Policy']) {
    await use(page, new RegExp(`^${view}`));
    await expect(page.getByRole('navigation').getByRole('button', { name: view })).toHaveAttribute('aria-current');
    await page.waitForLoadState('networkidle');
    await expectEveryControlInReach(page);
  }
});

test('a dialog takes the focus, keeps it, and gives it back', async ({ app, page }) => {
  await use(page, /review bot/i);
  for (const name of [/^Search/, /^Share$/]) {
    await use(page, name);
    await expect(app.dialog).toBeVisible();
    await page.waitForLoadState('networkidle');
    await expectEveryControlInReach(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name }).first()).toBeFocused();
  }
});

test('the list of runs and a comparison work by keyboard alone', async ({ app, page }) => {
  const trace = (url: string) => [{ action: 'fetch_url', args: { url }, observation: 'ok' }];
  await app.drop({ 'a.json': trace('https://example.com/'), 'b.json': trace('http://10.0.0.1/') });
  await page.getByRole('gridcell').first().waitFor();
  await expectEveryControlInReach(page);
  for (const box of await page.getByRole('checkbox').all()) await box.press('Space');
  await use(page, 'Compare the two');
  await expect(app.cards.first()).toBeVisible();
  await expectEveryControlInReach(page);
});

for (const address of ['#lab', '#lesson=2-ssrf']) {
  test(`every control of ${address} is in reach`, async ({ app, page, appUrl }) => {
    await page.goto(appUrl + address);
    await page.reload();
    await expect(app.cards.first()).toBeVisible();
    await expectEveryControlInReach(page);
  });
}
