import { route } from '#ui/route.ts'

/** The topmost dialog, or else the page. */
export const topLayer = (): HTMLElement => [...document.querySelectorAll('dialog')].at(-1) ?? document.body

/** For the page and each dialog, the element that last had the focus, and its ancestors. */
const focusPaths = new WeakMap<Element, HTMLElement[]>()

addEventListener('focusin', (event) =>
  focusPaths.set(
    topLayer(),
    event.composedPath().filter((each) => each instanceof HTMLElement),
  ),
)

let screen: string[] | undefined
let wasInFront = topLayer()

function focus(target: HTMLElement): void {
  if (target.tabIndex < 0) target.tabIndex = -1
  target.focus({ preventScroll: true })
  // The page must not move under a thumb.
  if (target.matches(':focus-visible')) target.scrollIntoView({ block: 'nearest' })
}

/** A row or a heading. Never another control, which a second press of Enter would activate. */
const nearestTarget = (around: HTMLElement): HTMLElement | null =>
  around.matches('li, fieldset')
    ? around
    : (around.querySelector<HTMLElement>('.due > h2') ?? around.querySelector<HTMLElement>('h1, h2'))

/** A new screen starts at its heading. When a control goes, the focus stays as near as it can. */
export function keepFocus(): void {
  const heading = document.querySelector('h1')
  const uncovered = wasInFront !== topLayer()
  wasInFront = topLayer()
  if (heading) screen ??= route.peek()
  if (screen !== route.peek() && heading) {
    screen = route.peek()
    if (!document.activeElement?.closest('main, dialog')) focus(heading)
  }
  const active = document.activeElement
  if (active !== document.body && !active?.matches(':disabled')) return
  const [last, ...around] = focusPaths.get(topLayer()) ?? []
  const still = last?.isConnected && !last.matches(':disabled')
  // A tap on the background also clears the focus, and must not bring it back.
  if (still && !uncovered) return
  const target = still ? last : around.map((each) => each.isConnected && nearestTarget(each)).find(Boolean)
  if (target) focus(target)
}
