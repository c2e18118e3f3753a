import AxeBuilder from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { startStaticHost } from './static-host.mjs';

/** The app as a user meets it. */
export class App {
  constructor(readonly page: Page) {}

  /** Drops real bytes on the window. Anything but text or bytes is dropped as its JSON. */
  async drop(files: Record<string, unknown>) {
    const encoded = Object.entries(files).map(([name, content]) => {
      const bytes = content instanceof Uint8Array || typeof content === 'string' ? content : JSON.stringify(content);
      return [name, Buffer.from(bytes).toString('base64')];
    });
    await this.page.locator('#trace-files').waitFor({ state: 'attached' });
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of entries) {
        transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      }
      return transfer;
    }, encoded);
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  async open(trace: unknown, name = 'trace.json') {
    await this.drop({ [name]: trace });
    await expect(this.cards.first()).toBeVisible();
  }

  async openSample(title: string) {
    await this.page.getByRole('button', { name: title }).click();
    await expect(this.cards.first()).toBeVisible();
  }

  get cards() {
    return this.page.locator('[data-step]');
  }
  get headline() {
    return this.page.getByRole('heading', { level: 1 });
  }
  get inspector() {
    return this.page.getByRole('complementary', { name: 'Inspector' });
  }
  get dialog() {
    return this.page.getByRole('dialog');
  }
  card = (step: number) => this.page.locator(`[data-step="${step}"]`);
  edge = (from: number, to: number) => this.page.locator(`[data-edge="${from}-${to}"]`);
  edgeLabel = (from: number, to: number) => this.page.locator(`[data-edge-label="${from}-${to}"]`);
  findings = (kind: string) => this.page.locator(`[data-finding="${kind}"]`);
  showTab = (name: string) => this.page.getByRole('navigation').getByRole('button', { name }).click();

  /** Runs axe on the screen in both themes. */
  async expectAccessible() {
    for (const colorScheme of ['light', 'dark'] as const) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
      const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme} ${id}: ${node.html}`));
      expect(faults).toEqual([]);
    }
  }
}

/** Blocks all but loopback, and returns the list that stray requests and page errors are added to. */
export async function guard(context: BrowserContext) {
  const faults: string[] = [];
  await context.route(
    (url) => url.protocol !== 'file:' && url.hostname !== '127.0.0.1',
    (route) => {
      faults.push(`requested ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  return faults;
}

/** Every test fails if the page throws, breaks its own policy, or makes a request beyond its own origin. */
export const test = base.extend<{ app: App; faults: string[] }, { appUrl: string }>({
  appUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await startStaticHost();
      await use(host.url);
      host.close();
    },
    { scope: 'worker' },
  ],
  faults: [
    async ({ context }, use) => {
      const faults = await guard(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  app: async ({ page, appUrl }, use) => {
    await page.goto(appUrl);
    await use(new App(page));
  },
});

export { expect };
