import { en } from './tables.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = en
