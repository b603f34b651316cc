import type { Stagehand } from '../../../../screens/display/stagehand.ts'

export const stagehand: Stagehand = {}
