import { useLayoutEffect, useState } from 'preact/hooks'

const AFTER_TOUCH_MS = 600
/** After a keystroke, or under a finger that has yet to lift. */
const WHILE_BUSY_MS = 4000
/** Long enough to notice, and to hold back a tap. `handouts.css` fades for as long. */
const WARNING_MS = 900
const CHECK_MS = 100

const TOUCHES = ['pointerdown', 'pointerup', 'pointercancel', 'keydown', 'input', 'scroll']

/**
 * For something that will cover the screen unasked. It is `waiting` while the phone is in use or a dialog is
 * open, as a pause is. Then it is `warning`, when taps must still reach the page and start the wait again.
 */
export function useLull(): 'waiting' | 'warning' | 'now' {
  const [stage, setStage] = useState<ReturnType<typeof useLull>>('waiting')
  const isOver = stage === 'now'
  useLayoutEffect(() => {
    if (isOver) return
    let freeAt = 0
    function wait(event?: Event): void {
      const busy = event?.type === 'pointerdown' || document.activeElement?.matches('input, textarea')
      freeAt = performance.now() + (busy ? WHILE_BUSY_MS : AFTER_TOUCH_MS)
      setStage('waiting')
    }
    function check(): void {
      if (document.hidden || document.querySelector('dialog[open]')) wait()
      const free = performance.now() - freeAt
      if (free >= 0) setStage((last) => (last !== 'waiting' && free >= WARNING_MS ? 'now' : 'warning'))
    }
    wait()
    const timer = setInterval(check, CHECK_MS)
    const stopping = new AbortController()
    for (const type of TOUCHES) addEventListener(type, wait, { capture: true, signal: stopping.signal })
    return () => {
      clearInterval(timer)
      stopping.abort()
    }
  }, [isOver])
  return stage
}
