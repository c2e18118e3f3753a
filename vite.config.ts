import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { contentSecurityPolicy } from './build/content-security-policy.ts';
import { serviceWorker } from './build/service-worker.ts';
import { singleFile } from './build/single-file.ts';

const app = (): UserConfig => ({
  base: './',
  plugins: [react()],
  // Left alone, the build rewrites light-dark() in a way that ignores the theme switch.
  build: { outDir: 'dist/app', cssTarget: ['chrome123', 'firefox128', 'safari17.5'] },
  // The optimising compiler folds a top-level `const` into hot loops, but reloads a `var` at every use.
  worker: { format: 'iife', rolldownOptions: { output: { topLevelVar: false } } },
});

export default defineConfig(
  mergeConfig(app(), { plugins: [contentSecurityPolicy(), singleFile(app), serviceWorker()] }),
);
