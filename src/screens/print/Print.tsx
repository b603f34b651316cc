import type { ViewProps } from '../views.ts'

export const Print = (_: ViewProps): null => null
