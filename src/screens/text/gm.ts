import { catalogue } from '../../ui/catalogue.ts'
import { en } from './gm.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('screens/gm', en)
