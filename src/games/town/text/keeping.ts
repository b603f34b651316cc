import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './keeping.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('town/keeping', en)
