import { catalogue } from '../../../ui/catalogue.ts'
import { en } from './prompts.en.ts'

export type Catalogue = typeof en

export const text: Catalogue = catalogue('hmice/prompts', en)
