// Installs Chromium where none is found: Debian's package when root on Debian, and else Playwright's download.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser.mjs';

const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findBrowser()) {
  const command =
    isDebian && process.getuid?.() === 0
      ? 'apt-get update && apt-get install --yes --no-install-recommends chromium fonts-noto-cjk'
      : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
