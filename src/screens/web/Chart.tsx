import type { ViewProps } from '../views.ts'

export const Chart = (_: ViewProps): null => null
