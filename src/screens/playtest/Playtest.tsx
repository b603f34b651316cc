import type { ViewProps } from '../views.ts'

export const Playtest = (_: ViewProps): null => null
