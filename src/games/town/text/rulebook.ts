import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './rulebook.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('town/rulebook', en)
