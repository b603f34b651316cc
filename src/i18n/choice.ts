import { loadMessages } from './index.ts'
import { LANGUAGES, type Language, language } from './language.ts'

const STORED = 'porchlight:language'

export const languages = (): Language[] => Object.keys(LANGUAGES) as Language[]

function show(tag: Language): void {
  document.documentElement.lang = tag
  language.value = tag
}

/** The language chosen on this phone, or else the first of its own that the app has. `fr-CA` gets `fr`. */
export async function startInLanguage(): Promise<void> {
  const wanted = [localStorage.getItem(STORED), ...navigator.languages].flatMap((tag) => [
    tag,
    tag?.split('-')[0],
  ])
  show(wanted.map((tag) => languages().find((known) => known === tag)).find(Boolean) ?? 'en')
  // If a translation cannot be fetched, English is better than nothing.
  await loadMessages().catch(() => {
    show('en')
    return loadMessages()
  })
}

/** It takes effect with no reload, which would drop every link. */
export async function chooseLanguage(tag: Language): Promise<void> {
  await loadMessages(tag)
  localStorage.setItem(STORED, tag)
  show(tag)
}
