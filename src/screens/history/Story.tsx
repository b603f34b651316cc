import type { VNode } from 'preact'
import { WithViews } from '../frame/WithViews.tsx'
import { Recaps } from '../recap/Recaps.tsx'
import { Chart } from '../web/Chart.tsx'
import { Web } from '../web/Web.tsx'

/** The history, told in other ways than line by line. */
export function Story({ path: [name, ...path] }: { path: string[] }): VNode {
  return <WithViews View={name === 'web' ? Web : name === 'chart' ? Chart : Recaps} path={path} />
}
