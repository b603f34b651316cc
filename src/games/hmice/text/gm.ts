import { en } from './gm.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = en
