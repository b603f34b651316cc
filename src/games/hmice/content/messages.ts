import { gameMessages } from '#i18n/index.ts'
import type { Ids } from './locales/ids.ts'

/** The one-shot's text, which a phone needs only when it starts one. */
export const t = gameMessages<Ids>(() =>
  import.meta.glob<string>('./locales/*.ftl', { query: '?raw', import: 'default' }),
)
