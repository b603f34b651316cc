import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './display.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('hmice/display', en)
