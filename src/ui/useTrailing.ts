import { useLayoutEffect, useState } from 'preact/hooks'

// Two frames: too short to see.
const TRAIL_MS = 32

/** A value that follows just behind, so that what goes with a number never holds up the number. */
export function useTrailing<T>(value: T): T {
  const [shown, show] = useState(value)
  useLayoutEffect(() => {
    if (value === shown) return undefined
    const timer = setTimeout(() => show(value), TRAIL_MS)
    return () => clearTimeout(timer)
  }, [value, shown])
  return shown
}
