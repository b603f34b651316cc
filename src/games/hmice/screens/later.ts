import { onDemand } from '../../../screens/play/onDemand.ts'

export const { later, narrator, ready } = onDemand(() => import('./play/index.ts'))
