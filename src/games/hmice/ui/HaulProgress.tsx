import type { ComponentChildren, Ref, VNode } from 'preact'
import { useRead } from '#sdk'
import { t } from '../messages.ts'
import { arrivalOf, haulNow } from '../rules/haul.ts'
import { Road } from './art.tsx'
import { thingName } from './names.ts'

/** How far this scene's load has come, if it has one. */
export function HaulProgress({
  box,
  children,
}: {
  box?: Ref<HTMLDivElement>
  children?: ComponentChildren
}): VNode | null {
  const haul = useRead(haulNow)
  if (!haul) return null
  const { name, stretches, done, knocks } = haul
  const arrival = arrivalOf(haul)
  return (
    <div ref={box} class="leaf haul">
      <p role="status">
        <b class="name">{thingName(name)}</b>{' '}
        {arrival ? t(`haul-arrives-${arrival}`) : t('haul-progress', { nth: done + 1, stretches, knocks })}
      </p>
      <Road {...haul} />
      {children}
    </div>
  )
}
