import { expect, test, vi } from 'vitest'

const { catalogues, readEarly } = vi.hoisted(() => ({ catalogues: new Map(), readEarly: [] }))

vi.mock('../../src/ui/catalogue.ts', () => ({
  translate: () => undefined,
  catalogue(name, en) {
    catalogues.set(name, en)
    return new Proxy(en, {
      get(words, key) {
        readEarly.push(`${name}: ${String(key)}`)
        return words[key]
      },
    })
  },
}))

// Just enough of a page for every module to load.
vi.stubGlobal('location', { hash: '' })
vi.stubGlobal('addEventListener', () => undefined)
vi.stubGlobal('document', { documentElement: { dataset: {} }, querySelectorAll: () => [] })

const modules = import.meta.glob(['/src/**/*.{ts,tsx}', '!/src/host/**', '!/src/app/main.tsx'])
for (const load of Object.values(modules)) await load()

/** Each message under its path, with those in lists too. */
const messages = (words, path) =>
  typeof words === 'object' && words
    ? Object.entries(words).flatMap(([key, part]) => messages(part, `${path}.${key}`))
    : [[path, words]]

const all = (byName) => new Map(Object.entries(byName).flatMap(([name, words]) => messages(words, name)))
const english = all(Object.fromEntries(catalogues))
const kinds = (words) => Object.fromEntries([...words].map(([path, message]) => [path, typeof message]))

test('no module keeps a word from when it loaded, which a change of language would leave behind', () => {
  expect(english.size).toBeGreaterThan(1000)
  expect(readEarly).toEqual([])
})

test.each(['fr', 'es'])('%s has every message, and no sentence left in English', async (language) => {
  const translated = all(await (await modules['/src/ui/language.ts']()).wordsIn(language, 'whole'))
  expect(kinds(translated)).toEqual(kinds(english))
  const wordy = (message) => /[a-z]{2,} [a-z]{2,} [a-z]{2,}/.test(String(message))
  const same = [...english].filter(
    // A list may have its headings in any language.
    ([path, message]) =>
      !path.includes('.vocabulary.') && wordy(message) && `${message}` === `${translated.get(path)}`,
  )
  expect(same.map(([path]) => path)).toEqual([])
})
