import { signal } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { preference } from '#ui/preference.ts'

export const [keepsAwake, toggleAwake] = preference('sleep', true, 'allowed')

/** The browser has refused, as it does on a low battery, and in an installed app before iOS 18.4. */
export const wakeLockRefused = signal(false)

/** A phone that locks loses its links, and one that dims cannot be scanned. */
export function useWakeLock(): void {
  const wanted = keepsAwake.value
  useLayoutEffect(() => {
    if (!wanted) return undefined
    const leaving = new AbortController()
    const queue = new SerialQueue()
    let lock: WakeLockSentinel | undefined
    async function hold(): Promise<void> {
      if (document.hidden || lock?.released === false) return
      lock = await navigator.wakeLock?.request().catch(() => undefined)
      wakeLockRefused.value = !lock
    }
    // The lock is released whenever the page is hidden, and WebKit grants the first only after a tap.
    for (const event of ['visibilitychange', 'click'])
      document.addEventListener(event, () => queue.run(hold), leaving)
    queue.run(hold)
    return () => {
      leaving.abort()
      queue.run(() => lock?.release())
    }
  }, [wanted])
}
