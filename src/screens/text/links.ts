import { en } from './links.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = en
