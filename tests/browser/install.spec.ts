import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App, expect, test } from '../support/app.ts';

const CHECKOUT = resolve('.');
// Under `npm test` these name the checkout, and would lead a second npm back to it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/i.test(name)),
);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** What to hand to `npm install`. Both take the last commit, so that the build under the other tests is left alone. */
const WAYS = {
  'the tarball from npm pack'(scratch) {
    const clone = join(scratch, 'clone');
    run(scratch, 'git', 'clone', CHECKOUT, clone);
    symlinkSync(join(CHECKOUT, 'node_modules'), join(clone, 'node_modules'));
    return join(clone, run(clone, 'npm', 'pack').trim().split('\n').at(-1));
  },
  'a local git URL': () => `git+${pathToFileURL(CHECKOUT)}`,
};

for (const [way, packageIn] of Object.entries(WAYS)) {
  test(`${way} installs a command that scans a sample and serves the app`, async ({ page }) => {
    test.setTimeout(600_000);
    const scratch = mkdtempSync(join(tmpdir(), 'throughline-'));
    const folder = join(scratch, 'empty');
    mkdirSync(folder);
    run(folder, 'npm', 'install', '--prefix', '.', '--prefer-offline', packageIn(scratch));
    const command = join(folder, 'node_modules/.bin/throughline');
    const sample = 'node_modules/throughline/samples/review-bot.json';

    const report = JSON.parse(run(folder, command, 'scan', '--json', sample));
    expect(report.files[0].runs[0].findings[0]).toMatchObject({ kind: 'leak', severity: 'critical' });

    const server = spawn(command, [sample, '--port', '0', '--no-open'], { cwd: folder });
    try {
      const [printed] = await once(server.stdout, 'data');
      await page.goto(/http:\S+/.exec(printed)[0]);
      await expect(new App(page).headline).toContainText('metadata token');
    } finally {
      server.kill();
      rmSync(scratch, { recursive: true });
    }
  });
}
