import { en } from './play.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = en
