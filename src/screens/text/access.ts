import { catalogue } from '../../ui/catalogue.ts'
import { en } from './access.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('screens/access', en)
