import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './playtest.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('hmice/playtest', en)
