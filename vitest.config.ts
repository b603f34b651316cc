import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

const inNode = {
  setupFiles: ['test/support/noSettings.ts', 'test/support/messages.ts'],
  testTimeout: 300_000,
}

const inBrowsers = {
  globalSetup: 'test/support/build.ts',
  setupFiles: 'test/support/browserSetup.ts',
  // The app runs in the browser, so the files can share what they import.
  isolate: false,
  testTimeout: 600_000,
  hookTimeout: 180_000,
  retry: Number(process.env.PORCHLIGHT_RETRIES ?? 0),
  expect: { poll: { timeout: 40_000, interval: 40 } },
}

const SLOW = /test\/(simulation|engines|journeys|browser\/(access|twins|storage|released|safety|linking))/

/** A slow file that started last would leave a core idle at the end of the run. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isSlow = ({ moduleId }: TestSpecification) => Number(SLOW.test(moduleId))
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a))
  }
}

export default defineConfig({
  test: {
    // One more than two cores can run, because a browser test often waits.
    maxWorkers: 3,
    // Shuffling brings a sequencer of its own.
    sequence: process.argv.some((arg) => arg.includes('shuffle')) ? {} : { sequencer: SlowestFirst },
    projects: [
      {
        test: {
          ...inNode,
          name: 'rules',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{journeys,browser,network,engines}/**'],
        },
      },
      { test: { ...inBrowsers, name: 'journeys', include: ['test/journeys/*.test.ts'] } },
      { test: { ...inBrowsers, name: 'browser', include: ['test/browser/*.test.ts'] } },
      { test: { ...inBrowsers, name: 'engines', include: ['test/engines/*.test.ts'] } },
    ],
  },
})
