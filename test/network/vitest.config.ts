import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/network/*.test.ts'],
    fileParallelism: false,
    // Each test builds on the table that the one before it left.
    bail: 1,
    testTimeout: 420_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 90_000, interval: 250 } },
  },
})
