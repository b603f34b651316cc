import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './play.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('town/play', en)
