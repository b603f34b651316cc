import { signal } from '@preact/signals'
import type { Language } from '#i18n/language.ts'

interface Installation {
  /** Every screen is stored on this phone, in its language. */
  offline?: boolean
  /** The browser has no service worker, or refuses it, so it cannot store the app. */
  onlineOnly?: boolean
  /** Stores all of a language on this phone, and says whether it could. */
  keepLanguage?: (language: Language) => Promise<boolean>
  install?: () => void
  /** Reloads into the version that is waiting, or says why not. */
  update?: () => Promise<'unsaved' | 'otherTabs' | undefined>
}

export const installation = signal<Installation>({})

export function noteInstallation(change: Installation): void {
  installation.value = { ...installation.value, ...change }
}
