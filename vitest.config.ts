import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{electron,renderer,shared,migrations,scripts}/**/*.test.ts'],
    // None needs more than 15 s. The rest is room for a busy machine.
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});
