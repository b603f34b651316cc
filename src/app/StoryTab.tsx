import type { VNode } from 'preact'
import { Chart } from '#features/graph/Chart.tsx'
import { Web } from '#features/graph/Web.tsx'
import { Recaps } from '#features/recap/Recaps.tsx'
import { WithViews } from '#play/WithViews.tsx'

/** The history as a recap, a web or a chart. */
export function StoryTab({ path: [name, ...path] }: { path: string[] }): VNode {
  return <WithViews View={name === 'web' ? Web : name === 'chart' ? Chart : Recaps} path={path} />
}
