import { catalogue } from '../../ui/catalogue.ts'
import { en } from './tables.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('screens/tables', en)
