import { defineConfig } from 'vite';

// Libraries are bundled in, so the installed command has no dependencies and starts from few files.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'bin/throughline.ts',
    outDir: 'dist/bin',
    target: 'node20',
    // Node parses it anew on every scan.
    minify: true,
    // The optimising compiler folds a top-level `const` into hot loops, but reloads a `var` at every use.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
