import { gameMessages } from '#i18n/index.ts'
import type { Ids } from './locales/ids.ts'

/** The questions and suggestions of "Who am I?", which load when it is opened. */
export const t = gameMessages<Ids>(() =>
  import.meta.glob<string>('./locales/*.ftl', { query: '?raw', import: 'default' }),
)
