import type { ViewProps } from '../views.ts'

export const Recaps = (_: ViewProps): null => null
