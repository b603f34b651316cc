/** Catalogues in one language, by name: `town/play` is `town/text/play.fr.ts`, and `town` is `town/text/fr.ts`. */
export type Translations = Record<string, object>

let translations: Translations = {}
const refreshers: (() => void)[] = []

/** Its words change with the phone's language, so read them when they are shown, not when a module loads. */
export function catalogue<Words extends object>(name: string, en: Words): Words {
  const words = {} as Words
  const refresh = (): void => void Object.assign(words, en, translations[name])
  refreshers.push(refresh)
  refresh()
  return words
}

export function translate(into: Translations): void {
  translations = into
  for (const refresh of refreshers) refresh()
}
