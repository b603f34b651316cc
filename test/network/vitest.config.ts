import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/network/*.test.ts'],
    setupFiles: ['test/support/noSettings.ts', 'test/support/messages.ts'],
    fileParallelism: false,
    testTimeout: 1_200_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 90_000, interval: 250 } },
  },
})
