import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** `CHROMIUM_PATH`, or a Chromium on the PATH, or Playwright's own if it has been downloaded. */
export function findBrowser() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  // Ubuntu's snap wrapper cannot read or write the temporary folders that the tests use.
  const usable = existsSync('/snap/bin/chromium') ? [] : onPath;
  return [process.env.CHROMIUM_PATH, ...usable, chromium.executablePath()].find((path) => path && existsSync(path));
}

/** No name resolves, so nothing that a test opens can reach beyond the loopback server. */
export const launchOptions = () => ({
  executablePath: findBrowser(),
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-background-networking'],
});
