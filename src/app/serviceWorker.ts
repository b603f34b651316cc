import { Workbox } from 'workbox-window'
import { noteInstallation } from '../screens/lobby/installation.ts'
import { openTables } from '../table/shelf.ts'
import { holdEveryScreen } from './withoutWorker.ts'

const OPEN_PAGE = 'porchlight/page'

async function allStored(): Promise<boolean> {
  for (const { books, keeper } of await openTables()) {
    await books.settled()
    if (!(await keeper.stored())) return false
  }
  return true
}

async function pagesOpen(): Promise<number> {
  const { held = [] } = await navigator.locks.query()
  return held.filter(({ name }) => name === OPEN_PAGE).length
}

/** A new version waits to be asked for, because the reload drops every link. */
export async function keepOffline(): Promise<void> {
  const worker = new Workbox('./sw.js')

  async function update(): Promise<'unsaved' | 'otherTabs' | undefined> {
    // The new version clears away the old one's screens, which another tab may be about to need.
    if ((await pagesOpen()) > 1) return 'otherTabs'
    if (!(await allStored())) return 'unsaved'
    worker.addEventListener('controlling', () => location.reload())
    worker.messageSkipWaiting()
    return undefined
  }

  worker.addEventListener('waiting', () => noteInstallation({ update }))
  // Under a certificate that it does not trust, a browser refuses. The app still plays, from its host.
  const registration = await worker.register().catch(() => undefined)
  if (!registration) return holdEveryScreen()
  navigator.locks.request(OPEN_PAGE, { mode: 'shared' }, () => new Promise(() => undefined))

  // An installed app is resumed for weeks without being loaded, and can sleep through the news.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return
    if (registration.waiting) noteInstallation({ update })
    // With no internet there is no new version to find.
    worker.update().catch(() => undefined)
  })
  await navigator.serviceWorker.ready
  noteInstallation({ offline: true })
}
