import type { Weaver } from '../../../../screens/web/weaver.ts'

export const weaver: Weaver = {}
