import type { Chronicler } from '../../../../screens/recap/chronicler.ts'

export const chronicler: Chronicler = {}
