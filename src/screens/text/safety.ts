import { catalogue } from '../../ui/catalogue.ts'
import { en } from './safety.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('screens/safety', en)
