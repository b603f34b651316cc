import { effect, signal } from '@preact/signals'
import { type Translations, translate } from './catalogue.ts'

export const LANGUAGES = ['en', 'fr', 'es'] as const
export type Language = (typeof LANGUAGES)[number]

type Part = 'sheet' | 'whole'

const STORED = 'porchlight:language'
const FILES = import.meta.glob<Translations>('./translations/*.*.ts', { import: 'default' })

const preferred = [localStorage.getItem(STORED), ...navigator.languages]
  .map((tag) => LANGUAGES.find((name) => name === tag?.split('-')[0]))
  .find(Boolean)

export const language = signal<Language>(preferred ?? 'en')

const load = async (name: Language, part: Part): Promise<Translations> =>
  (await FILES[`./translations/${name}.${part}.ts`]?.()) ?? {}

let whole: Promise<void> | undefined

/** A sheet waits for its own few words alone. Every other screen waits for `allWords`. */
export const sheetWords: Promise<void> = load(language.peek(), 'sheet').then(translate)

export function allWords(): Promise<void> {
  whole ??= Promise.all([load(language.peek(), 'whole'), sheetWords]).then(([words]) => translate(words))
  return whole
}

/** It takes effect with no reload, which would drop every link. */
export async function chooseLanguage(name: Language): Promise<void> {
  const [words] = await Promise.all([load(name, 'whole'), allWords()])
  localStorage.setItem(STORED, name)
  translate(words)
  language.value = name
}

effect(() => {
  document.documentElement.lang = language.value
})
