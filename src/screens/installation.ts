import { signal } from '@preact/signals'

interface Installation {
  /** Every screen is stored on this phone. */
  offline?: boolean
  install?: () => void
  update?: () => void
}

export const installation = signal<Installation>({})

export function noteInstallation(change: Installation): void {
  installation.value = { ...installation.value, ...change }
}
