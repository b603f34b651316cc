import { signal } from '@preact/signals'
import { loadMessages } from './index.ts'
import { LANGUAGES, type Language, language } from './language.ts'

const STORED = 'porchlight:language'

/** The phone's language, even while English stands in for it. */
export const preferred = signal<Language>('en')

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
  preferred.value = wanted.map((tag) => languages().find((known) => known === tag)).find(Boolean) ?? 'en'
  show(preferred.value)
  if (await loadMessages()) return
  // If a translation cannot be fetched, English is better than nothing.
  show('en')
  await loadMessages()
}

let lastAsked: Language | undefined

/**
 * It takes effect with no reload, which would drop every link. If `keep` cannot store the language, or its
 * files are out of reach, it changes nothing and gives false.
 */
export async function chooseLanguage(
  tag: Language,
  keep?: (tag: Language) => Promise<boolean>,
): Promise<boolean> {
  lastAsked = tag
  const fetched = (await keep?.(tag)) !== false && (await loadMessages(tag).catch(() => false))
  // A slow download must not overrule a later choice.
  if (fetched && tag === lastAsked) {
    localStorage.setItem(STORED, tag)
    preferred.value = tag
    show(tag)
  }
  return fetched
}
