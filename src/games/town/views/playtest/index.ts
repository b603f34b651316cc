import type { Surveyor } from '../../../../screens/playtest/surveyor.ts'

export const surveyor: Surveyor = {}
