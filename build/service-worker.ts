import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { bundle, textOf } from './bundle.ts';

/** Writes the service worker once every other file is written, with the name and hash of each. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    async writeBundle({ dir = '' }, built) {
      const files = [...Object.keys(built), ...readdirSync('public')].sort().map((url) => ({
        url,
        revision: createHash('sha256')
          .update(readFileSync(join(dir, url)))
          .digest('base64url')
          .slice(0, 16),
      }));
      const output = await bundle({
        define: { APP_FILES: JSON.stringify(files) },
        build: { rolldownOptions: { input: 'web/service-worker.ts', output: { format: 'iife' } } },
      });
      writeFileSync(join(dir, 'service-worker.js'), output.map(textOf).join(''));
    },
  };
}
