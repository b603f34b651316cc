import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './print.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('hmice/print', en)
