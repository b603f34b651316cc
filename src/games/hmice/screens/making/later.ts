import { lazy } from '../../../../ui/Await.tsx'

export const Rebuild = lazy(async () => (await import('./Rebuild.tsx')).Rebuild)
