import type { ViewProps } from '../views.ts'

export const Web = (_: ViewProps): null => null
