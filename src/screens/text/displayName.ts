import { catalogue } from '../../ui/catalogue.ts'
import { en } from './displayName.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('screens/displayName', en)
