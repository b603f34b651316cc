import { catalogue } from '../../ui/catalogue.ts'
import { en } from './links.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('screens/links', en)
