// The service worker. It stores the app and English on every phone, and a translation once the page asks for it.
import { createStore, get, update } from 'idb-keyval'
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  type PrecacheEntry,
  precacheAndRoute,
} from 'workbox-precaching'
import { NavigationRoute, registerRoute } from 'workbox-routing'
import { translationIn } from './translation.ts'

declare const self: ServiceWorkerGlobalScope

/** Versions before 0.4.0 stored these on every phone, and left no record that a worker can read of which it uses. */
const FORMERLY_STORED = ['fr', 'es']

const { scope } = self.registration
const CACHE = `porchlight-translations-${scope}`
const record = createStore('porchlight-languages', 'languages')

const files = self.__WB_MANIFEST as PrecacheEntry[]
const translations = files.filter(({ url }) => translationIn(url)).map(({ url }) => new URL(url, scope).href)

// A file's name has its hash in it, so versions can share the cache, and no header can make a match wrong.
const stored = (url: string): Promise<Response | undefined> =>
  caches.match(url, { cacheName: CACHE, ignoreVary: true })

/** Stores all that is missing of a language, or none of it. */
async function store(language: string): Promise<void> {
  const missing: string[] = []
  for (const url of translations)
    if (translationIn(url) === language && !(await stored(url))) missing.push(url)
  await (await caches.open(CACHE)).addAll(missing)
}

async function keep(language: string): Promise<void> {
  await store(language)
  // The page asks at every start, and a full phone cannot write.
  if ((await get<string[]>(scope, record))?.includes(language)) return
  await update<string[]>(scope, (kept = []) => [...new Set([...kept, language])], record)
}

async function storeKept(): Promise<void> {
  const kept = (await get<string[]>(scope, record)) ?? (self.registration.active ? FORMERLY_STORED : [])
  await Promise.all(kept.map(store))
}

async function deleteOutdated(): Promise<void> {
  const cache = await caches.open(CACHE)
  for (const request of await cache.keys())
    if (!translations.includes(request.url)) await cache.delete(request)
}

precacheAndRoute(files.filter(({ url }) => !translationIn(url)))
cleanupOutdatedCaches()
registerRoute(new NavigationRoute(createHandlerBoundToURL('index.html')))
registerRoute(
  ({ url }) => translations.includes(url.href),
  async ({ request }) => (await stored(request.url)) ?? fetch(request),
)

// If a translation cannot be fetched, the new version is not installed, and the old one stays whole.
self.addEventListener('install', (event) => event.waitUntil(storeKept()))
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([deleteOutdated(), self.clients.claim()])),
)

// The pages of other versions send these too.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting()
  if (event.data?.type !== 'KEEP_LANGUAGE') return
  const answer = (kept: boolean) => (): void => event.ports[0]?.postMessage(kept)
  event.waitUntil(keep(event.data.language).then(answer(true), answer(false)))
})
