import type { ComponentType, VNode } from 'preact'
import { Await } from '#ui/Await.tsx'
import type { ViewProps } from './game.ts'
import { useTableContext } from './game.ts'

/** Shows a view once the game's part of it has loaded. */
export function WithViews({ View, path }: { View: ComponentType<ViewProps>; path: string[] }): VNode {
  const { game } = useTableContext()
  return (
    <Await load={async () => game.views?.()}>{(views) => views && <View views={views} path={path} />}</Await>
  )
}
