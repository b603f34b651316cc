import { afterEach, expect, test } from 'vitest'
import { Catalogue, translator } from '#i18n/messages.ts'
import { typesFor } from '../../scripts/messageTypes.ts'
import { speak } from '../support/messages.ts'

afterEach(() => speak('en'))

function catalogueOf(sources) {
  const catalogue = new Catalogue(() => ({}))
  for (const [language, source] of Object.entries(sources)) catalogue.add(language, source)
  return catalogue
}

const messages = (sources) => translator(catalogueOf(sources))

test('a message that a language lacks reads in English, with English plurals', () => {
  const t = messages({
    en: 'hello = Hello\nowls = { $count ->\n [one] one owl\n *[other] { $count } owls\n }',
    fr: 'hello = Bonjour',
  })
  speak('fr')
  expect([t('hello'), t('owls', { count: 0 })]).toEqual(['Bonjour', '0 owls'])
  speak('es')
  expect(t('hello')).toBe('Hello')
})

test('a translator’s slip costs one message, and not the file', () => {
  const t = messages({
    en: 'first = One\nsecond = Two { $name }\nthird = Three',
    fr: 'first = Un { oups\nsecond = Deux { $nom }\nthird = Trois',
  })
  speak('fr')
  expect([t('first'), t('second', { name: 'Ann' }), t('third')]).toEqual(['One', 'Deux {$nom}', 'Trois'])
})

test('a game that is only in English still has the app’s messages in the phone’s language', () => {
  const t = translator(
    catalogueOf({ en: 'nut = Acorn' }),
    catalogueOf({ en: 'back = Back', fr: 'back = Retour' }),
  )
  speak('fr')
  expect([t('nut'), t('back'), t.find('fromALaterVersion')]).toEqual(['Acorn', 'Retour', undefined])
})

test('a series keeps its numbering, even where a translation has a gap', () => {
  const t = messages({
    en: 'omen-1 = Fog\nomen-2 = Crows\nomen-3 = Bells',
    fr: 'omen-3 = Cloches\nomen-1 = Brume',
  })
  speak('fr')
  expect(t.all('omen')).toEqual(['Brume', 'Crows', 'Cloches'])
})

test('digits are grouped only where the message asks for it', () => {
  const t = messages({ en: 'all = { $n } / { NUMBER($n) } / { NUMERAL($n) } / { SIGNED($n) }' })
  expect(t('all', { n: 12000 })).toBe('12000 / 12,000 / 12000 / +12000')
  expect(t('all', { n: -3 })).toBe('-3 / -3 / −3 / −3')
})

test('a list is joined as its language joins it', () => {
  const source = 'all = { COUNT($names) }: { LIST($names) } / { $names }'
  const t = messages({ en: source, es: source })
  const names = ['Ana', 'Bea', 'Inés']
  expect(t('all', { names })).toBe('3: Ana, Bea, and Inés / Ana, Bea, Inés')
  speak('es')
  expect(t('all', { names })).toBe('3: Ana, Bea e Inés / Ana, Bea, Inés')
})

test('only a right-to-left argument gets isolation marks, and only once', () => {
  const t = messages({ en: 'has = { $name } { $n }' })
  const once = t('has', { name: 'שרה', n: 3 })
  expect([t('has', { name: 'Zoé', n: 3 }), once, t('has', { name: once, n: 4 })]).toEqual([
    'Zoé 3',
    '\u2068שרה\u2069 3',
    '\u2068שרה\u2069 3 4',
  ])
})

test.each([
  ['a complete translation is fetched alone', ['en', 'fr', 'es'], 'fr', ['fr']],
  ['a partial translation is fetched with English', ['en', 'fr', 'de'], 'de', ['de', 'en']],
  ['English is fetched for a game that lacks the language', ['en'], 'fr', ['en']],
])('%s, and only once', async (_, tags, wanted, expected) => {
  const fetched = []
  const read = (tag) => async () => {
    fetched.push(tag)
    return `name = ${tag}`
  }
  const files = Object.fromEntries(tags.map((tag) => [`./locales/${tag}.ftl`, read(tag)]))
  const t = translator(new Catalogue(() => files))
  expect(() => t('name')).toThrow('before its file was loaded')
  await t.catalogue.load(wanted)
  await t.catalogue.load(wanted)
  speak(wanted)
  expect([fetched, t('name')]).toEqual([expected, expected[0]])
})

test('English stands in for a file that is out of reach, until it can be fetched', async () => {
  const files = {
    './locales/en.ftl': async () => 'name = en',
    './locales/fr.ftl': () => Promise.reject(new TypeError('Failed to fetch')),
  }
  const t = translator(new Catalogue(() => files))
  speak('fr')
  expect([await t.catalogue.load('fr'), t('name')]).toEqual([false, 'en'])
  files['./locales/fr.ftl'] = async () => 'name = fr'
  expect([await t.catalogue.load('fr'), t('name')]).toEqual([true, 'fr'])
})

test('the types of arguments follow from how the English message uses them', () => {
  const source = `
plain = Hello
# $count (number) is for languages that need a plural here.
declared = Creep
amount = { $track ->
    [hp] { SIGNED($points) } damage
   *[sp] shock
  }
includes = { LIST($names) } took { amount }
`
  expect(typesFor(source).split('\n').slice(2, -2)).toEqual([
    "  'plain': unknown",
    "  'declared': { count: number }",
    "  'amount': { track: 'hp' | 'sp'; points: number | undefined }",
    "  'includes': { names: readonly (string | number)[]; track: 'hp' | 'sp'; points: number | undefined }",
  ])
})
