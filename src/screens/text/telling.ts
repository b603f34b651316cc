import { catalogue } from '../../ui/catalogue.ts'
import { en } from './telling.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('screens/telling', en)
