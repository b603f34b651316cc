import { gameMessages } from '#i18n/index.ts'
import type { Ids } from './locales/ids.ts'

/** A sheet needs none of these, so they load with the first screen that does. */
export const t = gameMessages<Ids>(() =>
  import.meta.glob<string>('./locales/*.ftl', { query: '?raw', import: 'default' }),
)
