import type { ComponentType } from 'preact'
import { lazy } from '../../../ui/Await.tsx'
import type * as Play from './play/index.ts'

// The sheet is shown first. All that a tap on it can open comes as one further file.

export let loadedPlay: typeof Play | undefined

export async function loadPlay(): Promise<typeof Play> {
  loadedPlay ??= await import('./play/index.ts')
  return loadedPlay
}

type Screens = typeof Play.screens

export const later = <Name extends keyof Screens>(name: Name): Screens[Name] =>
  lazy(async () => (await loadPlay()).screens[name] as ComponentType) as Screens[Name]
