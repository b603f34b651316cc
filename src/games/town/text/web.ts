import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './web.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('town/web', en)
