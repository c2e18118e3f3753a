import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{web,bin,build}/**/*.test.ts'], testTimeout: 30_000 },
});
