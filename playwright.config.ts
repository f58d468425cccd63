import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'checkout', testIgnore: '**/e2e/platforms/**' },
    ...['packaged', 'macos', 'displays'].map((name) => ({ name, testMatch: `platforms/${name}.spec.ts` })),
  ],
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
