import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './afflictions.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('town/afflictions', en)
