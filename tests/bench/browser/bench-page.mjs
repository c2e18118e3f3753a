import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../support/find-browser.mjs';
import { installProbes } from './probes.mjs';

/** Time for the parts that load behind the start screen, as a person takes to pick a file. */
const SETTLE_MS = 1500;

/** Gives `work` the app in a browser of its own, so that no measurement gains from an earlier one. */
export async function withApp(url, work) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-US' });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(installProbes);
    await page.goto(url);
    await page.waitForTimeout(SETTLE_MS);
    return await work(toolsFor(browser, page));
  } finally {
    await browser.close();
  }
}

function toolsFor(browser, page) {
  async function time(event, selector, act) {
    await page.evaluate((args) => probes.arm(...args), [event, selector]);
    await act();
    return page.evaluate(() => measured);
  }
  return {
    page,
    version: browser.version(),
    time,
    settle: () => page.waitForTimeout(SETTLE_MS),
    open: (paths, shown = '[data-step]') => time('change', shown, () => page.setInputFiles('#trace-files', paths)),
    smoothShare: (selector, gesture) => page.evaluate((args) => probes.smoothShare(...args), [selector, gesture]),

    async floor(paths) {
      const input = await page.evaluateHandle(() =>
        document.body.appendChild(
          Object.assign(document.createElement('input'), { type: 'file', multiple: true, hidden: true }),
        ),
      );
      await input.setInputFiles(paths);
      return input.evaluate(({ files }) => probes.floor(files));
    },

    /** The most that the process of the page and its worker has held. Only Linux reports it. */
    async peakMemory() {
      if (process.platform !== 'linux') return Number.NaN;
      const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
      const peakOf = ({ id }) => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) * 1024;
      return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peakOf));
    },
  };
}
