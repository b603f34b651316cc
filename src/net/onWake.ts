const TICK_MS = 500
/** If timers stop for this long, the page was suspended. */
const GAP_MS = 3000

/**
 * Calls back when the page is shown again, runs again or finds a network. iOS may have taken all its sockets
 * by then, and tells it nothing.
 */
export function onWake(callback: () => void, signal: AbortSignal): void {
  let ranAt = Date.now()
  function wake(): void {
    ranAt = Date.now()
    callback()
  }
  const timer = setInterval(() => {
    // A hidden page's timers are slowed, which is no sleep.
    if (Date.now() - ranAt > GAP_MS && !document.hidden) wake()
    ranAt = Date.now()
  }, TICK_MS)
  signal.addEventListener('abort', () => clearInterval(timer))
  addEventListener('online', wake, { signal })
  document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal })
}
