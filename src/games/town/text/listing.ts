import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './listing.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('town/listing', en)
