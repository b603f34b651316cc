// Focus, page titles and screen reader announcements. They follow changes to the DOM, so no screen handles them.
import { t } from '#i18n/index.ts'
import { lastRoll } from '#play/news.tsx'
import { type Message, notice } from '#ui/Notice.tsx'
import { route } from '#ui/route.ts'
import { keepFocus, topLayer } from './focus.ts'
import { clearLiveRegion, moveLiveRegion, retract, say } from './liveRegion.ts'

// One update for each burst of DOM changes.
const DEBOUNCE_MS = 30

const announced = new WeakSet<Message>()

function announce(message?: Message): void {
  if (!message || announced.has(message)) return
  announced.add(message)
  const dice = message.dice?.length ? ` ${t('access-dice', { faces: message.dice })}` : ''
  say(message.says + dice, message.tone === 'sealed')
}

let due: string[] = []

/** Announces a new card, or the mark on its tab. A card with the focus has already been read out. */
function announceWhatIsDue(): void {
  const before = due
  const signs = [...document.querySelectorAll('.due > h2, [data-due=true]')]
  due = signs.map((sign) => {
    const words = [sign.textContent, sign.getAttribute('aria-description')].filter(Boolean).join(', ')
    const isNew = sign.matches('h2') ? !before.includes(words) : before.length === 0
    if (isNew && sign !== document.activeElement && !sign.closest('[role=alert]')) say(words)
    return words
  })
  // A GM's card may name a secret, and must not outlast the lock.
  for (const words of before) if (!due.includes(words)) retract(words)
}

function updateTitle(): void {
  // The browser keeps titles past the lock, and a number's history may be headed with a secret.
  const name = route.peek().includes('history')
    ? t('places-history')
    : document.querySelector('h1')?.textContent
  const title = [...new Set([name, t('app-name')])].filter(Boolean).join(' · ')
  if (document.title !== title) document.title = title
}

let waiting = false

function scheduleUpdate(): void {
  if (waiting) return
  waiting = true
  setTimeout(() => {
    waiting = false
    moveLiveRegion()
    updateTitle()
    keepFocus()
    announceWhatIsDue()
  }, DEBOUNCE_MS)
}

export function startA11y(): void {
  new MutationObserver(scheduleUpdate).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['disabled', 'data-due'],
  })
  scheduleUpdate()
  lastRoll.subscribe(announce)
  notice.subscribe((message) => (message ? announce(message) : clearLiveRegion()))

  // Android closes a dialog on Back by itself. Elsewhere Back would leave the screen behind it.
  window.navigation?.addEventListener('navigate', (event) => {
    const dialog = topLayer()
    if (event.navigationType !== 'traverse' || !event.cancelable || !(dialog instanceof HTMLDialogElement))
      return
    event.preventDefault()
    dialog.close()
  })
}
