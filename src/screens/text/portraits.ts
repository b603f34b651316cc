import { catalogue } from '../../ui/catalogue.ts'
import { en } from './portraits.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('screens/portraits', en)
