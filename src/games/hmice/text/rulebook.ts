import { en } from './rulebook.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = en
