import { useLayoutEffect } from 'preact/hooks'
import { preference } from '../../ui/preference.ts'

export const [keepsAwake, toggleAwake] = preference('sleep', true, 'allowed')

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
