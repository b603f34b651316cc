import { topLayer } from './focus.ts'

// Screen readers ignore text that is added to a live region in the same moment as the region itself.
const ANNOUNCE_DELAY_MS = 150
const KEPT_MS = 3000

let region: HTMLElement | undefined
let waiting: HTMLElement[] = []
let timer: ReturnType<typeof setTimeout> | undefined

function speak(): void {
  // What was done in a dialog is said once the dialog has gone.
  if (moveLiveRegion()) return
  for (const line of waiting.splice(0)) {
    region?.append(line)
    setTimeout(() => line.remove(), KEPT_MS)
  }
}

function speakSoon(): void {
  clearTimeout(timer)
  timer = setTimeout(speak, ANNOUNCE_DELAY_MS)
}

/** A modal dialog silences the page behind it, so the region moves to the top layer. Returns whether it moved. */
export function moveLiveRegion(): boolean {
  const place = topLayer().querySelector(':scope > .live-region')
  if (!place || region?.parentNode === place.shadowRoot) return false
  region?.remove()
  region = Object.assign(document.createElement('div'), { ariaLive: 'polite' })
  // In a shadow root, so that the words are not on the page twice for whoever copies it.
  ;(place.shadowRoot ?? place.attachShadow({ mode: 'open' })).append(region)
  speakSoon()
  return true
}

export function say(words: string, sealed = false): void {
  const line = Object.assign(document.createElement('p'), { textContent: words })
  line.toggleAttribute('data-sealed', sealed)
  if (waiting.push(line) === 1) speakSoon()
}

/** Called when the notice goes, as it does at the lock, so that no secret is read out afterwards. */
export function clearLiveRegion(): void {
  waiting = waiting.filter((line) => !line.hasAttribute('data-sealed'))
  region?.replaceChildren()
}

export function retract(words: string): void {
  waiting = waiting.filter((line) => line.textContent !== words)
  for (const line of [...(region?.children ?? [])]) if (line.textContent === words) line.remove()
}
