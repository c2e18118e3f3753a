import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { contentSecurityPolicy } from './build/content-security-policy.ts';

export default defineConfig({
  base: './',
  plugins: [react(), contentSecurityPolicy()],
  // Left alone, the build rewrites light-dark() in a way that ignores the theme switch.
  build: { outDir: 'dist/app', cssTarget: ['chrome123', 'firefox128', 'safari17.5'] },
  worker: { format: 'iife' },
});
