import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{electron,renderer,shared,migrations}/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});
