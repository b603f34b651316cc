import { signal } from '@preact/signals'

interface Installation {
  /** Every screen is stored on this phone. */
  offline?: boolean
  /** The browser has no service worker, or refuses it, so it cannot store the app. */
  onlineOnly?: boolean
  install?: () => void
  /** Reloads into the version that is waiting, or says why not. */
  update?: () => Promise<'unsaved' | 'otherTabs' | undefined>
}

export const installation = signal<Installation>({})

export function noteInstallation(change: Installation): void {
  installation.value = { ...installation.value, ...change }
}
