import { gameMessages } from '#i18n/index.ts'
import type { Ids } from './locales/ids.ts'

export const t = gameMessages<Ids>(() =>
  import.meta.glob<string>('./locales/*.ftl', { query: '?raw', import: 'default' }),
)
