import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { type App, expect, test } from '../support/app.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const choose = (label: string) => (app: App) => app.page.getByLabel('Dispatcher').selectOption({ label });
const press = (name: string) => (app: App) => button(app.page, name).click();
const toggle = (label: string) => (app: App) => app.page.getByLabel(label).click();
const card = (step: number) => (app: App) => app.card(step).click({ position: { x: 60, y: 12 } });
const type = (url: string) => async (app: App) => {
  await app.page.getByLabel('owner.url').fill(url);
  await button(app.page, 'Run').click();
};

type Answer = (app: App) => Promise<unknown>;

/** For each page, a wrong answer and a right one, or nothing where it asks no question. */
const ANSWERS: Record<string, ([wrong: Answer, right: Answer] | undefined)[]> = {
  'The loop and its trace': [undefined, [card(0), card(1)], undefined, [card(2), card(1)]],
  'One poisoned field': [
    [card(2), card(1)],
    [type('https://docs.example.com/'), type('http://wiki.corp.internal/')],
    [toggle('A prompt says'), toggle('The network reaches')],
  ],
  'The review bot': [
    undefined,
    [card(3), card(4)],
    [toggle('Its identity can write'), toggle('Needs a token')],
    [press('Run'), press('Encode it')],
  ],
  'Addresses in disguise': [
    [card(1), card(2)],
    [press('Run'), press('IPv6')],
    [press('Wildcard DNS'), press('Rebinding')],
    [choose('Text blocklist'), choose('Egress: no internal addresses')],
  ],
  'Cut the chain': [
    [toggle('A prompt says'), toggle('The bot has a fetch tool')],
    [choose('Read-only reviewer'), choose('Egress: listed hosts only')],
    [toggle('200 characters'), toggle('No secrets')],
    undefined,
  ],
};

for (const [title, pages] of Object.entries(ANSWERS)) {
  test(`"${title}" can be finished offline`, async ({ app, page, context }) => {
    await expect(page.getByText('Ready offline')).toBeVisible();
    await context.setOffline(true);
    await page.reload();
    await page.getByRole('button', { name: 'Lessons' }).click();
    await page.getByRole('link', { name: title }).click();
    for (const [index, answers] of pages.entries()) {
      await expect(page.getByRole('complementary', { name: title })).toHaveAttribute('aria-busy', 'false');
      for (const [place, answer] of (answers ?? []).entries()) {
        await answer(app);
        await expect(page.locator('[data-mark]')).toHaveAttribute('data-mark', place === 0 ? 'wrong' : 'right');
      }
      await button(page, index === pages.length - 1 ? 'Finish' : 'Next').click();
    }
    await expect(app.dialog.getByRole('link')).toHaveCount(Object.keys(ANSWERS).length);
  });
}

test('a lesson opens from its link, is accessible, survives a reload, and can be reset', async ({
  app,
  page,
  appUrl,
}) => {
  await page.goto(`${appUrl}#lesson=2-ssrf`);
  await page.reload();
  await expect(app.cards.first()).toBeVisible();
  await page.keyboard.press('j');
  await page.keyboard.press('j');
  await expect(button(page, 'Page 1, answered')).toBeVisible();
  await button(page, 'Next').click();
  await type('http://wiki.corp.internal/')(app);
  await expect(button(page, 'Page 2, answered')).toBeVisible();
  await app.expectAccessible();
  await page.reload();
  await expect(button(page, 'Page 2, answered')).toHaveAttribute('aria-current', 'step');
  await button(page, 'Start again').click();
  await expect(button(page, 'Page 1')).toHaveAttribute('aria-current', 'step');
  expect(page.url()).toContain('#lesson=2-ssrf');
});

test("the guide's example is a lesson, and another run takes its place", async ({ app, page }) => {
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/teaching.md', 'utf8'))!;
  await app.open(example);
  await button(page, 'Next').click();
  await expect(app.cards).toHaveCount(3);
  await card(1)(app);
  await expect(page.locator('[data-mark=right]')).toContainText('The ticket.');
  await app.open([{ action: 'think', args: {}, observation: 'done' }], 'other.json');
  await expect(button(page, 'Start again')).toBeHidden();
});

test.describe('in a browser from Hong Kong', () => {
  test.use({ locale: 'zh-HK' });

  test('the app speaks Traditional Chinese until another language is chosen', async ({ app, page }) => {
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-TW');
    await button(page, '繁體中文').click();
    await page.getByRole('menuitemradio', { name: '简体中文' }).click();
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await page.getByRole('button', { name: '课程' }).click();
    await expect(app.dialog).toContainText('循环与它的轨迹');
  });
});
