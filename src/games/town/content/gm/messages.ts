import { gameMessages } from '#i18n/index.ts'
import type { Ids } from './locales/ids.ts'

/** The words of drafts, truths, suggestions and the evening's card, which only the GM's screens load. */
export const t = gameMessages<Ids>(() =>
  import.meta.glob<string>('./locales/*.ftl', { query: '?raw', import: 'default' }),
)
