import { en } from './lore.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = en
