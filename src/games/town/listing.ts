import { t } from '#i18n/index.ts'
import type { GameListing } from '#sdk'

/** The list of tables shows this before the game is loaded, so its messages are among the app's. */
export const listing = (): GameListing => ({
  id: 'town',
  name: t('game-town-name'),
  about: t('game-town-about'),
  tonight: t('game-town-tonight'),
  readyMade: { label: t('game-town-readyMade-label'), name: t('game-town-readyMade-name'), practice: true },
})
