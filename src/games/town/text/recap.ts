import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './recap.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('town/recap', en)
