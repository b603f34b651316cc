import type { GameListing } from '#sdk'
import { t } from './messages.ts'

export const listing = (): GameListing => ({ id: 'fireflies', name: t('game-name'), about: t('game-about') })
