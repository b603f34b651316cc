import type { ComponentType, VNode } from 'preact'
import { Await } from '../../ui/Await.tsx'
import { useSitting } from '../game.ts'
import type { ViewProps } from '../views.ts'

/** Shows a view once the game's share of it, and its narrator, have loaded. */
export function WithViews({ View, path }: { View: ComponentType<ViewProps>; path: string[] }): VNode {
  const { game } = useSitting()
  return (
    <Await load={() => Promise.all([game.views?.(), game.ready()])}>
      {([views]) => views && <View views={views} path={path} />}
    </Await>
  )
}
