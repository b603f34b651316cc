import { route } from '../../ui/route.ts'

/** What can be reached: the topmost dialog, or else the page. */
export const front = (): HTMLElement => [...document.querySelectorAll('dialog')].at(-1) ?? document.body

/** For the page and each dialog, what last had the focus and all that it was inside. */
const trails = new WeakMap<Element, HTMLElement[]>()

addEventListener('focusin', (event) =>
  trails.set(
    front(),
    event.composedPath().filter((each) => each instanceof HTMLElement),
  ),
)

let screen = route.peek()
let wasInFront = front()

function focus(target: HTMLElement): void {
  if (target.tabIndex < 0) target.tabIndex = -1
  target.focus({ preventScroll: true })
  // The page must not move under a thumb.
  if (target.matches(':focus-visible')) target.scrollIntoView({ block: 'nearest' })
}

/** Never another control, which a second press of Enter would set off. */
const standIn = (around: HTMLElement): HTMLElement | null =>
  around.matches('li, fieldset')
    ? around
    : (around.querySelector<HTMLElement>('.due > h2') ?? around.querySelector<HTMLElement>('h1, h2'))

/** A new screen starts at its heading. When a control goes, the focus stays as near as it can. */
export function keepFocus(): void {
  const heading = document.querySelector('h1')
  const uncovered = wasInFront !== front()
  wasInFront = front()
  if (screen !== route.peek() && heading) {
    screen = route.peek()
    if (!document.activeElement?.closest('main, dialog')) focus(heading)
  }
  const active = document.activeElement
  if (active !== document.body && !active?.matches(':disabled')) return
  const [last, ...around] = trails.get(front()) ?? []
  const still = last?.isConnected && !last.matches(':disabled')
  // A tap on nothing lets go of the focus too, and that is left alone.
  if (still && !uncovered) return
  const target = still ? last : around.map((each) => each.isConnected && standIn(each)).find(Boolean)
  if (target) focus(target)
}
