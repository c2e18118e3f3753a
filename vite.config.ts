import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { contentSecurityPolicy } from './build/content-security-policy.ts';
import { serviceWorker } from './build/service-worker.ts';
import { singleFile } from './build/single-file.ts';

const app = (): UserConfig => ({
  base: './',
  plugins: [react()],
  build: {
    outDir: 'dist/app',
    // Left alone, the build rewrites light-dark() in a way that ignores the theme switch.
    cssTarget: ['chrome123', 'firefox128', 'safari17.5'],
    // The worker and the workspace are each one part, and load behind the start screen.
    chunkSizeWarningLimit: 800,
    // A library's "use no memo" speaks to React's compiler, which this build does not run.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  // The optimising compiler folds a top-level `const` into hot loops, but reloads a `var` at every use.
  worker: { format: 'iife', rolldownOptions: { output: { topLevelVar: false } } },
});

export default defineConfig(
  mergeConfig(app(), { plugins: [contentSecurityPolicy(), singleFile(app), serviceWorker()] }),
);
