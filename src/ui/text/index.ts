import { catalogue } from '../catalogue.ts'
import { en } from './en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('ui', en)
