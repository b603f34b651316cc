import { en } from './keeping.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = en
