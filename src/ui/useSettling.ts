import { useLayoutEffect, useRef, useState } from 'preact/hooks'

// About as long as it takes to notice a change and hold back a tap.
const SETTLING_MS = 700

let tappedAt = -Infinity

export const noteTap = (): void => {
  tappedAt = performance.now()
}

/**
 * True for a moment after a control's meaning changes with no tap of the user's behind it, as when
 * another phone acts. Set it as `data-settling`, and a thumb that was already on its way hits nothing.
 * `last` carries the meaning over from a control that this one replaced.
 * With `afterOwnTap` it also stops the second half of a double tap.
 */
export function useSettling(
  meaning: string | undefined,
  last?: { current: string | undefined },
  afterOwnTap = false,
): true | undefined {
  const own = useRef(meaning)
  const shown = last ?? own
  const [settling, setSettling] = useState<true>()
  useLayoutEffect(() => {
    const replaced = shown.current !== undefined && meaning !== undefined && shown.current !== meaning
    shown.current = meaning
    const unasked = replaced && (afterOwnTap || performance.now() - tappedAt > SETTLING_MS)
    setSettling(unasked || undefined)
    if (!unasked) return
    const timer = setTimeout(() => setSettling(undefined), SETTLING_MS)
    return () => clearTimeout(timer)
  }, [meaning])
  return settling
}
