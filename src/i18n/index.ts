import { type Language, language } from './language.ts'
import type { Ids } from './locales/ids.ts'
import { Catalogue, type Files, type Messages, translator } from './messages.ts'

const app = new Catalogue(() =>
  import.meta.glob<string>('./locales/*.ftl', { query: '?raw', import: 'default' }),
)
const catalogues = [app]

export const t = translator<Ids>(app)

/** A game's `t`, which has the app's messages as well as the game's. */
export function gameMessages<GameIds>(files: () => Files): Messages<Ids & GameIds> {
  const catalogue = new Catalogue(files)
  catalogues.push(catalogue)
  return translator(catalogue, app)
}

/**
 * Fetches the messages of the app and of every game imported so far, by default in the current language.
 * It gives false if English had to stand in for a file that was out of reach.
 */
export async function loadMessages(wanted: Language = language.peek()): Promise<boolean> {
  return (await Promise.all(catalogues.map((catalogue) => catalogue.load(wanted)))).every(Boolean)
}
