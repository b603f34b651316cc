import { lazy } from '../../ui/Await.tsx'

export const Print = lazy(async () => (await import('./Press.tsx')).Press)
