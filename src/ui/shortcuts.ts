import { signal } from '@preact/signals'

const STORED = 'porchlight:shortcuts'

/** Dictation or an unsteady hand can press a single key by mistake, so they can be turned off. */
export const shortcutsOn = signal(localStorage.getItem(STORED) !== 'no')

export function toggleShortcuts(): void {
  shortcutsOn.value = !shortcutsOn.value
  localStorage.setItem(STORED, shortcutsOn.value ? 'yes' : 'no')
}

/** A button that names a key is pressed by it, unless someone is typing or a dialog is open. */
export function pressShortcut(event: KeyboardEvent): void {
  const busy = (event.target as Element).closest('input, textarea') ?? document.querySelector('dialog')
  if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
  const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`)
  if (!button) return
  event.preventDefault()
  button.click()
}
