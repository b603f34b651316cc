import { front } from './focus.ts'

// A screen reader must have met a live region before it will hear what is put there.
const MEETING_MS = 150
const KEPT_MS = 3000

let region: HTMLElement | undefined
let waiting: HTMLElement[] = []
let timer: ReturnType<typeof setTimeout> | undefined

function speak(): void {
  // What was done in a dialog is said once the dialog has gone.
  if (readyVoice()) return
  for (const line of waiting.splice(0)) {
    region?.append(line)
    setTimeout(() => line.remove(), KEPT_MS)
  }
}

function speakSoon(): void {
  clearTimeout(timer)
  timer = setTimeout(speak, MEETING_MS)
}

/** All behind a dialog is silent, so each has its own region. Returns whether there is a new one to meet. */
export function readyVoice(): boolean {
  const place = front().querySelector(':scope > .voice')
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

/** Nothing lingers once its notice has gone, as it does at the lock, and no secret is said late. */
export function hush(): void {
  waiting = waiting.filter((line) => !line.hasAttribute('data-sealed'))
  region?.replaceChildren()
}

export function unsay(words: string): void {
  waiting = waiting.filter((line) => line.textContent !== words)
  for (const line of [...(region?.children ?? [])]) if (line.textContent === words) line.remove()
}
