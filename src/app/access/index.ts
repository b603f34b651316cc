// What a keyboard and a screen reader need of every screen. It follows the page, so no screen has to ask for it.
import { lastRoll } from '../../screens/play/LastRoll.tsx'
import { text } from '../../screens/text/access.ts'
import { text as shared } from '../../screens/text/index.ts'
import { allWords } from '../../ui/language.ts'
import { type Message, notice } from '../../ui/Notice.tsx'
import { route } from '../../ui/route.ts'
import { front, keepFocus } from './focus.ts'
import { hush, readyVoice, say, unsay } from './voice.ts'

// A number that has changed is drawn first.
const AFTER_MS = 30

const told = new WeakSet<Message>()

function tell(message?: Message): void {
  if (!message || told.has(message)) return
  told.add(message)
  const dice = message.dice?.length ? ` ${text.dice(message.dice)}` : ''
  say(message.says + dice, message.tone === 'sealed')
}

let due: string[] = []

/** A card, or the mark on the tab that leads to one. A card that has the focus has been read already. */
function tellWhatIsDue(): void {
  const before = due
  const signs = [...document.querySelectorAll('.due > h2, [data-due=true]')]
  due = signs.map((sign) => {
    const words = [sign.textContent, sign.getAttribute('aria-description')].filter(Boolean).join(', ')
    const isNew = sign.matches('h2') ? !before.includes(words) : before.length === 0
    if (isNew && sign !== document.activeElement && !sign.closest('[role=alert]')) say(words)
    return words
  })
  // A GM's card may name a secret, and must not outlast the lock.
  for (const words of before) if (!due.includes(words)) unsay(words)
}

function nameTheScreen(): void {
  // The browser keeps titles past the lock, and a number's history may be headed with a secret.
  const name = route.peek().includes('history')
    ? shared.places.history
    : document.querySelector('h1')?.textContent
  const title = [...new Set([name, shared.app.name])].filter(Boolean).join(' · ')
  if (document.title !== title) document.title = title
}

let waiting = false

function follow(): void {
  if (waiting) return
  waiting = true
  setTimeout(() => {
    waiting = false
    readyVoice()
    nameTheScreen()
    keepFocus()
    tellWhatIsDue()
  }, AFTER_MS)
}

export async function attend(): Promise<void> {
  await allWords()
  new MutationObserver(follow).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['disabled', 'data-due'],
  })
  follow()
  lastRoll.subscribe(tell)
  notice.subscribe((message) => (message ? tell(message) : hush()))

  // Android closes a dialog on Back by itself. Elsewhere Back would leave the screen behind it.
  window.navigation?.addEventListener('navigate', (event) => {
    const dialog = front()
    if (event.navigationType !== 'traverse' || !event.cancelable || !(dialog instanceof HTMLDialogElement))
      return
    event.preventDefault()
    dialog.close()
  })
}
