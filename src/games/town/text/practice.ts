import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './practice.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('town/practice', en)
