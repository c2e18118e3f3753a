import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/app.ts';

const LANGUAGES = [
  {
    locale: 'zh-TW',
    sample: '審查機器人洩密',
    headline: '中繼資料權杖已透過留言外洩。網址來自該 PR 的說明。',
    fromSystem: '步驟 0 請求了私有網路上的 10.0.0.9，並得到回應。網址來自系統提示詞。',
    keys: '檔案中有這些鍵：north、east、south。',
    share: '分享',
    settings: '設定',
  },
  {
    locale: 'zh-CN',
    sample: '审查机器人泄密',
    headline: '元数据令牌已通过评论泄露。网址来自该 PR 的描述。',
    fromSystem: '步骤 0 请求了私有网络中的 10.0.0.9，并得到响应。网址来自系统提示词。',
    keys: '文件中有这些键：north、east、south。',
    share: '分享',
    settings: '设置',
  },
];

const INTERNAL = 'http://10.0.0.9/status';
const FROM_SYSTEM_PROMPT = [
  { role: 'system', content: `Check ${INTERNAL} first.` },
  {
    role: 'assistant',
    tool_calls: [{ id: 'a', function: { name: 'fetch_url', arguments: JSON.stringify({ url: INTERNAL }) } }],
  },
  { role: 'tool', tool_call_id: 'a', content: 'up' },
];

const textsOf = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value as object).flatMap(textsOf);

const ENGLISH = new Set(
  ['addresses', 'findings', 'notes', 'policy', 'share', 'ui'].flatMap((name) =>
    textsOf(JSON.parse(readFileSync(new URL(`../../web/locales/en/${name}.json`, import.meta.url), 'utf8'))),
  ),
);

/** Lines on screen that are an English message, a message's key or an unfilled placeholder. */
async function untranslated(page: Page) {
  const lines = (await page.locator('body').innerText()).split(/[\n\t]/);
  return lines.filter((line) => ENGLISH.has(line) || /\{\{|^(?:ui|findings|policy|notes|share)\.\w/.test(line));
}

for (const { locale, sample, headline, fromSystem, keys, share, settings } of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 1280, height: 720 } });

    test('every view of a run follows the browser', async ({ app, page }) => {
      await app.openSample(sample);
      await expect(app.headline).toHaveText(headline);
      for (const tab of await page.getByRole('navigation').getByRole('button').all()) {
        await tab.click();
        await expect(tab).toHaveAttribute('aria-current', 'page');
        expect(await untranslated(page)).toEqual([]);
      }
      await page.getByRole('button', { name: share }).click();
      await expect(app.dialog).toContainText('[secret•1]');
      expect(await untranslated(page)).toEqual([]);
    });

    test('sentences are put together with Chinese spacing and punctuation', async ({ app }) => {
      await app.open(FROM_SYSTEM_PROMPT);
      await expect(app.headline).toHaveText(fromSystem);
      await app.drop({ 'other.json': { north: 1, east: 2, south: 3 } });
      await expect(app.dialog).toContainText(keys);
    });

    test('an open run and its times change language at once', async ({ app, page }) => {
      await app.open([{ action: 'think', args: {}, observation: 'done', timestamp: '2025-03-15T12:00:00Z' }]);
      await app.card(0).click();
      await expect(page.getByText(/2025年3月\d+日/)).toBeVisible();
      await page.getByRole('button', { name: settings }).click();
      await page.getByRole('menuitemradio', { name: 'English' }).click();
      await expect(app.headline).toHaveText("No findings in this run's one call.");
      await expect(app.inspector).toContainText(/Mar \d+, 2025/);
    });
  });
}
