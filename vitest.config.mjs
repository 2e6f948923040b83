import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts', 'evals/**/*.test.ts'],
    // A host test mostly waits on its processes, so even two cores keep two files busy.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    setupFiles: ['test/setup.ts'],
    globalSetup: ['test/scratch-root.ts'],
    // Many tests start a real host, which takes seconds on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A real host's own timing can vary from run to run. The report names any test that needed the second try.
    retry: process.env.CI ? 1 : 0,
  },
});
