import { defineConfig } from 'vitest/config';
import { findPostgres } from './test/support/postgres.js';
import { sdkFromSource } from './vite.config.ts';

const sqlite = {
  name: 'sqlite',
  include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
  exclude: ['test/nodes/**'],
};

const postgres = {
  name: 'postgres',
  include: ['test/{api,store,faults,nodes,releases}/**/*.test.ts'],
  globalSetup: 'test/support/global-setup.ts',
};

export default defineConfig({
  resolve: { alias: sdkFromSource },
  test: {
    projects: [sqlite, ...(findPostgres() ? [postgres] : [])].map((test) => ({
      extends: true,
      test,
    })),
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
});
