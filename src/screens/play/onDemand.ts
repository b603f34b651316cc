import type { ComponentType } from 'preact'
import { lazy } from '../../ui/Await.tsx'
import { allWords } from '../../ui/language.ts'
import type { Game, Narrator } from '../game.ts'

interface OnDemand<Screens> extends Pick<Game, 'ready' | 'narrator'> {
  later<Name extends keyof Screens>(name: Name): Screens[Name]
}

/** A sheet is shown first. Its narrator, and all that a tap on it can open, come as one further file. */
export function onDemand<Screens>(
  load: () => Promise<{ narrator: Narrator; screens: Screens }>,
): OnDemand<Screens> {
  let loaded: Awaited<ReturnType<typeof load>> | undefined
  const ready = async (): ReturnType<typeof load> => {
    loaded ??= (await Promise.all([load(), allWords()]))[0]
    return loaded
  }
  return {
    ready,
    narrator: () => loaded?.narrator,
    later: (name) =>
      lazy(async () => (await ready()).screens[name] as ComponentType, true) as Screens[typeof name],
  }
}
