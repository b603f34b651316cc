import { signal } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'

const STORED = 'porchlight:sleep'

export const keepsAwake = signal(localStorage.getItem(STORED) === null)

export function toggleAwake(): void {
  keepsAwake.value = !keepsAwake.value
  if (keepsAwake.value) localStorage.removeItem(STORED)
  else localStorage.setItem(STORED, 'allowed')
}

/** A phone that locks loses its links, and one that dims cannot be scanned. */
export function useWakeLock(): void {
  const wanted = keepsAwake.value
  useLayoutEffect(() => {
    if (!wanted) return undefined
    // A browser refuses on a low battery or a hidden page, and lets go whenever the page hides.
    const ask = async (): Promise<WakeLockSentinel | undefined> =>
      navigator.wakeLock?.request().catch(() => undefined)
    let held = ask()
    const renew = (): void => {
      if (!document.hidden) held = ask()
    }
    document.addEventListener('visibilitychange', renew)
    return () => {
      document.removeEventListener('visibilitychange', renew)
      held.then((lock) => lock?.release())
    }
  }, [wanted])
}
