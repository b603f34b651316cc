import { en } from './afflictions.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = en
