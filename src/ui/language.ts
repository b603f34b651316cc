import { signal } from '@preact/signals'
import { type Translations, translate } from './catalogue.ts'

export const LANGUAGES = ['en', 'fr', 'es'] as const
export type Language = (typeof LANGUAGES)[number]

const STORED = 'porchlight:language'
const SHEETS = { fr: () => import('./translations/fr.ts'), es: () => import('./translations/es.ts') }

export const language = signal<Language>('en')

const catalogueAt = (path: string): string => path.replace(/^.*\/(\w+)\/text(\/\w+)?[./]\w\w\.ts$/, '$1$2')

export async function wordsIn(name: Language, part: 'sheet' | 'whole'): Promise<Translations> {
  if (name === 'en') return {}
  const [sheet, rest] = await Promise.all([
    SHEETS[name](),
    part === 'whole' ? import('./translations/rest.ts') : undefined,
  ])
  const words: Translations = {}
  for (const [path, each] of Object.entries(sheet.default)) words[catalogueAt(path)] = each
  for (const [path, { [name]: each }] of Object.entries(rest?.default ?? {}))
    if (each) words[catalogueAt(path)] = each
  return words
}

let whole: Promise<void> | undefined

/** A sheet waits for its own few words alone. Every other screen waits for `allWords`. */
export let sheetWords: Promise<void> | undefined

function show(name: Language): void {
  document.documentElement.lang = name
  language.value = name
}

/** The language chosen on this phone, or else the first of its own that the app has. */
export function startInLanguage(): void {
  const tags = [localStorage.getItem(STORED), ...navigator.languages]
  show(tags.map((tag) => LANGUAGES.find((name) => name === tag?.split('-')[0])).find(Boolean) ?? 'en')
  sheetWords = wordsIn(language.peek(), 'sheet').then(translate)
}

export function allWords(): Promise<void> {
  whole ??= Promise.all([wordsIn(language.peek(), 'whole'), sheetWords]).then(([words]) => translate(words))
  return whole
}

/** It takes effect with no reload, which would drop every link. */
export async function chooseLanguage(name: Language): Promise<void> {
  const [words] = await Promise.all([wordsIn(name, 'whole'), allWords()])
  localStorage.setItem(STORED, name)
  translate(words)
  show(name)
}
