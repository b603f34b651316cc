import { afterFirstScreen, lazy } from '../../ui/Await.tsx'

/** `<Portrait of={id} size={40} />`, or nothing if there is none. The start never waits for one. */
export const Portrait = lazy(async () => {
  await afterFirstScreen
  return (await import('./Picture.tsx')).Picture
})
