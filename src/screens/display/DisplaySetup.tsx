import type { ViewProps } from '../views.ts'

export const DisplaySetup = (_: ViewProps): null => null
