import { catalogue } from '../../ui/catalogue.ts'
import { en } from './paper.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('screens/paper', en)
