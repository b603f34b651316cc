// Only Safari has `standalone`. A Mac has it too, but no touch screen.
const standaloneOnIos = (): boolean | undefined =>
  navigator.maxTouchPoints > 0 ? (navigator as { standalone?: boolean }).standalone : undefined

/** A tab and the installed app have separate storage and caches, and Safari may clear the tab's. */
export const inSafariTab = (): boolean => standaloneOnIos() === false

export const inInstalledIosApp = (): boolean => standaloneOnIos() === true

/** iOS lays its keyboard over the page without resizing it. `--keyboard` is how much of the page that covers. */
export function followKeyboard(): void {
  const view = visualViewport as VisualViewport
  function measure(): void {
    const covered =
      view.scale === 1 ? document.documentElement.clientHeight - view.height - view.offsetTop : 0
    document.documentElement.style.setProperty('--keyboard', `${Math.max(0, Math.round(covered))}px`)
  }
  for (const event of ['resize', 'scroll']) view.addEventListener(event, measure)
}
