import { messageSW, Workbox } from 'workbox-window'
import { openTables } from '#core/registry/tableRegistry.ts'
import { preferred } from '#i18n/choice.ts'
import type { Language } from '#i18n/language.ts'
import { noteInstallation } from '#ui/installation.ts'
import { inSafariTab } from '#ui/ios.ts'

const OPEN_PAGE = 'porchlight/page'
/** On Wi-Fi that leads nowhere, a fetch can hang for minutes. */
const PATIENCE_MS = 30_000

async function allStored(): Promise<boolean> {
  for (const { store, persistence } of await openTables()) {
    await store.settled()
    if (!(await persistence.stored())) return false
  }
  return true
}

async function pagesOpen(): Promise<number> {
  const { held = [] } = await navigator.locks.query()
  return held.filter(({ name }) => name === OPEN_PAGE).length
}

/**
 * Under a certificate that it does not trust, a browser refuses a service worker. With none, the page
 * fetches every file at once, so that play can go on if the host goes away.
 */
async function preloadAssets(): Promise<void> {
  noteInstallation({ onlineOnly: true })
  const precached = await (await fetch('./sw.js')).text()
  for (const [href, type] of precached.matchAll(/assets\/[\w.-]+\.(js|css)/g)) {
    const rel = type === 'js' ? 'modulepreload' : 'stylesheet'
    if (!document.querySelector(`link[href$="${href}"]`))
      document.head.append(Object.assign(document.createElement('link'), { rel, href }))
  }
}

/** Whether all of a language is now stored, for this version and for any that is about to replace it. */
async function keep(registration: ServiceWorkerRegistration, language: Language): Promise<boolean> {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false))
  // The active worker is first because it records the language, for a version that turns up meanwhile.
  for (const state of ['active', 'installing', 'waiting'] as const) {
    const worker = registration[state]
    if (worker && !(await Promise.race([messageSW(worker, { type: 'KEEP_LANGUAGE', language }), late])))
      return false
  }
  return true
}

async function noteReadiness(): Promise<void> {
  const registration = await navigator.serviceWorker.ready
  const language = preferred.peek()
  const kept = await keep(registration, language)
  // What a Safari tab has stored is of no use to the installed app.
  if (language === preferred.peek()) noteInstallation({ offline: kept && !inSafariTab() })
}

/** A new version waits to be asked for, because the reload drops every link. */
export async function registerServiceWorker(): Promise<void> {
  // Lockdown Mode, and the browsers inside some apps, have none.
  if (!('serviceWorker' in navigator)) return preloadAssets()
  const worker = new Workbox('./sw.js')

  async function update(): Promise<'unsaved' | 'otherTabs' | undefined> {
    // The new version clears away the old one's files, which another tab may be about to need.
    if ((await pagesOpen()) > 1) return 'otherTabs'
    if (!(await allStored())) return 'unsaved'
    worker.addEventListener('controlling', () => location.reload())
    worker.messageSkipWaiting()
    return undefined
  }

  worker.addEventListener('waiting', () => noteInstallation({ update }))
  const registration = await worker.register().catch(() => undefined)
  if (!registration) return preloadAssets()
  navigator.locks.request(OPEN_PAGE, { mode: 'shared' }, () => new Promise(() => undefined))

  // An installed app is resumed for weeks without being loaded, and can sleep through the news.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return
    if (registration.waiting) noteInstallation({ update })
    // With no internet there is no new version to find.
    worker.update().catch(() => undefined)
    noteReadiness()
  })
  addEventListener('online', noteReadiness)
  preferred.subscribe(noteReadiness)
  noteInstallation({ keepLanguage: (language) => keep(registration, language) })
}
