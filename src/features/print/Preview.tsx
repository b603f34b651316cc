import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Paper } from './Paper.tsx'

/** Pages laid out at their real size and then scaled to the screen, so that lines break as they will on paper. */
export function Preview({ children }: { children: ComponentChildren }): VNode {
  const frame = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const outer = frame.current as HTMLElement
    const pages = outer.firstChild as HTMLElement
    const observer = new ResizeObserver(() => {
      const scale = outer.clientWidth / pages.offsetWidth
      outer.style.cssText = `--scale:${scale};height:${scale * pages.offsetHeight}px`
    })
    // Not the frame itself, whose height this sets.
    for (const each of [pages, outer.parentNode as Element]) observer.observe(each)
    return () => observer.disconnect()
  }, [])
  return (
    <div class="preview" ref={frame}>
      <Paper>{children}</Paper>
    </div>
  )
}
