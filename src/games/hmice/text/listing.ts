import { en } from './listing.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = en
