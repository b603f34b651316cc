import { expect, test, vi } from 'vitest'

test('no module reads a message as it loads, which a change of language would leave behind', async () => {
  // Just enough of a page for every module to load.
  vi.stubGlobal('location', { hash: '' })
  vi.stubGlobal('addEventListener', () => undefined)
  vi.stubGlobal('document', { documentElement: { dataset: {} }, querySelectorAll: () => [] })
  // A fresh copy of the app has no messages loaded, so reading one throws.
  vi.resetModules()
  const modules = import.meta.glob([
    '/src/**/*.{ts,tsx}',
    '!/src/host/**',
    '!/src/app/main.tsx',
    '!/src/app/worker/**',
  ])
  for (const load of Object.values(modules)) await load()
  const { t } = await modules['/src/i18n/index.ts']()
  expect(() => t('app-name')).toThrow('before its file was loaded')
})
