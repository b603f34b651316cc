import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

const LARGEST_VMIN = 6.5
const SMALLEST_VMIN = 1.5
// Coarse, so that a point gained or lost seldom resizes the whole screen.
const STEP = 0.94

const spills = (part: Element): boolean =>
  part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1

function fit(screen: HTMLElement | null): void {
  if (!screen) return
  const parts = [screen, ...screen.querySelectorAll('[data-fit]')]
  for (let size = LARGEST_VMIN; size > SMALLEST_VMIN; size *= STEP) {
    screen.style.fontSize = `${size}vmin`
    if (!parts.some(spills)) return
  }
}

/** Gives an element the largest text at which nothing spills out of it, or out of its `data-fit` parts. */
export function useFit(): RefObject<HTMLElement | null> {
  const screen = useRef<HTMLElement>(null)
  useLayoutEffect(() => fit(screen.current))
  useLayoutEffect(() => {
    const done = new AbortController()
    const refit = (): void => fit(screen.current)
    addEventListener('resize', refit, done)
    document.fonts.addEventListener('loadingdone', refit, done)
    // Portraits come late.
    screen.current?.addEventListener('load', refit, { capture: true, signal: done.signal })
    return () => done.abort()
  }, [])
  return screen
}
