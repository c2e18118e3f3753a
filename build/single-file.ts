import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin, UserConfig } from 'vite';
import { PART_MARK, pageOf, SINGLE_FILE } from '../web/share/carriers.ts';
import { bundle, type Output, textOf } from './bundle.ts';
import { policyWith } from './content-security-policy.ts';

const MAX_BYTES = 3_000_000;

const textsOf = (files: Output[], ending: string): string =>
  files
    .filter(({ fileName }) => fileName.endsWith(ending))
    .map(textOf)
    .join('\n');

/** An HTML parser would end or misread the element at these, and would change the others and so the hash. */
const forInlining = (script: string): string =>
  script
    .replace(/<(?=\/script|!--)/gi, '\\x3C')
    .replaceAll('\r', '\\r')
    .replaceAll('\0', '\\x00');

function pageFrom(files: Output[]): string {
  const script = forInlining(textsOf(files, '.js'));
  const policy = policyWith({
    'script-src': [`'sha256-${createHash('sha256').update(script).digest('base64')}'`],
    'worker-src': ['blob:'],
  });
  const icon = readFileSync('public/icon.svg').toString('base64');
  return pageOf([
    `<meta ${PART_MARK} charset="utf-8">`,
    `<meta ${PART_MARK} http-equiv="Content-Security-Policy" content="${policy.replaceAll(" 'self'", '')}">`,
    `<meta ${PART_MARK} name="viewport" content="width=device-width, initial-scale=1">`,
    `<meta ${PART_MARK} name="referrer" content="no-referrer">`,
    `<meta ${PART_MARK} name="color-scheme" content="light dark">`,
    `<link ${PART_MARK} rel="icon" href="data:image/svg+xml;base64,${icon}">`,
    `<style ${PART_MARK}>${textsOf(files, '.css')}</style>`,
    `<script ${PART_MARK} type="module">${script}</script>`,
  ]);
}

/** Builds the app a second time, as one file that runs from disk. `configOf` gives what both builds share. */
export function singleFile(configOf: () => UserConfig): Plugin {
  let built: Promise<Output[]>;
  return {
    name: 'single-file',
    apply: 'build',
    buildStart() {
      const config = configOf();
      const build = {
        ...config.build,
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: { input: 'web/main.tsx', output: { codeSplitting: false } },
      };
      built = bundle({ ...config, mode: 'single-file', build });
      // A fault in the source fails both builds, and the first one reports it.
      built.catch(() => undefined);
    },
    async generateBundle() {
      const source = pageFrom(await built);
      const bytes = Buffer.byteLength(source);
      if (bytes > MAX_BYTES) this.error(`${SINGLE_FILE} has ${bytes} bytes, and may have ${MAX_BYTES}`);
      this.emitFile({ type: 'asset', fileName: SINGLE_FILE, source });
    },
  };
}
