import { noteTap } from './useSettling.ts'

const BOUNCE_MS = 350
const BOUNCE_PX = 24

let touch = false
let last: MouseEvent | undefined

/** The second half of a double tap would repeat an action, or land on whatever the first uncovered. */
export function ignoreDoubleTaps(): void {
  addEventListener('pointerdown', ({ pointerType }) => (touch = pointerType === 'touch'), true)
  addEventListener(
    'click',
    (event) => {
      noteTap()
      if (!touch || !event.isTrusted || event.detail === 0) return
      const bounced =
        last &&
        event.timeStamp - last.timeStamp < BOUNCE_MS &&
        Math.hypot(event.x - last.x, event.y - last.y) < BOUNCE_PX
      last = event
      if (!bounced || (event.target as Element).closest('.pinpad, .stepper, label')) return
      event.preventDefault()
      event.stopPropagation()
    },
    true,
  )
}
