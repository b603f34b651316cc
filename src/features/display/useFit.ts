import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

const LARGEST_VMIN = 6.5
const SMALLEST_VMIN = 1.5
// Coarse, so that a point gained or lost seldom resizes the whole screen.
const STEP = 0.94

const spills = (part: Element): boolean =>
  part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1

function fit(screen: HTMLElement): void {
  const parts = [screen, ...screen.querySelectorAll('[data-fit]')]
  for (let size = LARGEST_VMIN; size > SMALLEST_VMIN; size *= STEP) {
    screen.style.fontSize = `${size}vmin`
    if (!parts.some(spills)) return
  }
}

/** Gives an element the largest text at which nothing spills out of it, or out of its `data-fit` parts. */
export function useFit(): RefObject<HTMLElement | null> {
  const screen = useRef<HTMLElement>(null)
  useLayoutEffect(() => fit(screen.current as HTMLElement))
  useLayoutEffect(() => {
    const element = screen.current as HTMLElement
    const refit = (): void => fit(element)
    const observer = new ResizeObserver(refit)
    observer.observe(element, { box: 'border-box' })
    document.fonts.ready.then(refit)
    // A portrait changes the layout when it loads.
    element.addEventListener('load', refit, true)
    return () => observer.disconnect()
  }, [])
  return screen
}
