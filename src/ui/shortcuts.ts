import { preference } from './preference.ts'

/** Dictation or an unsteady hand can press a single key by mistake, so they can be turned off. */
export const [shortcutsOn, toggleShortcuts] = preference('shortcuts', true, 'no')

/** A button that names a key is pressed by it, unless someone is typing or a dialog is open. */
export function pressShortcut(event: KeyboardEvent): void {
  const busy = (event.target as Element).closest('input, textarea') ?? document.querySelector('dialog')
  if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
  const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`)
  if (!button) return
  event.preventDefault()
  button.click()
}
