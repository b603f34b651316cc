import { t } from '#i18n/index.ts'
import type { GameListing } from '#sdk'

/** The list of tables shows this before the game is loaded, so its messages are among the app's. */
export const listing = (): GameListing => ({
  id: 'hmice',
  name: t('game-hmice-name'),
  about: t('game-hmice-about'),
  readyMade: {
    label: t('game-hmice-readyMade-label'),
    name: t('game-hmice-readyMade-name'),
    practice: false,
  },
})
