import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './oneShot.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('hmice/oneShot', en)
