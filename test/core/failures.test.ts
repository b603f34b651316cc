import 'fake-indexeddb/auto'
import { afterEach, expect, test, vi } from 'vitest'
import { createTable } from '#core/registry/tableRegistry.ts'
import { explain, failsAs } from '#ui/failure/explain.ts'

afterEach(() => vi.restoreAllMocks())

const refuseWrites = (name) =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No', name)
  })

test('starting a table or changing a membership on a full phone says that the phone is full', async () => {
  const table = await createTable('town', 'Millbrook')
  refuseWrites('QuotaExceededError')
  for (const attempt of [createTable('town', 'Harrow'), table.changeMembership({ openedAt: 1 })].map((each) =>
    each.catch(explain),
  ))
    expect(await attempt).toBe('This phone is full, so that was not saved. Free some space, and try again.')
})

test.each(['UnknownError', 'NotFoundError', 'SecurityError'])(
  'storage’s %s is told as storage',
  async (name) => {
    refuseWrites(name)
    expect(await createTable('town', 'Harrow').catch(explain)).toMatch(
      /^The browser would not let Porchlight use/,
    )
  },
)

test.each([
  'Failed to fetch dynamically imported module: https://example.test/a.js',
  'error loading dynamically imported module: https://example.test/a.js',
  'Importing a module script failed.',
  'Unable to preload CSS for /a.css',
])('a screen that does not load is told as a download: %s', (message) => {
  expect(explain(new TypeError(message))).toBe(
    'Part of Porchlight could not be downloaded. Check the connection, and reload.',
  )
})

test('a refused clipboard is named by its caller, and an unforeseen fault shows nothing of itself', async () => {
  const refused = Promise.reject(new DOMException('Denied', 'NotAllowedError'))
  expect(await refused.catch(failsAs('clipboard')).catch(explain)).toBe(
    'The browser would not copy that. Select the text, and copy it by hand.',
  )
  for (const thrown of [new TypeError('x is undefined'), 'text', null, undefined])
    expect(explain(thrown)).toBe('That did not work, because of a fault in Porchlight. Try again.')
})
