/**
 * Under a certificate that it does not trust, a browser refuses a service worker. The page then
 * fetches every screen at once, so that play can go on if the host goes away.
 */
export async function holdEveryScreen(): Promise<void> {
  const precached = await (await fetch('./sw.js')).text()
  for (const [href, type] of precached.matchAll(/assets\/[\w.-]+\.(js|css)/g)) {
    const rel = type === 'js' ? 'modulepreload' : 'stylesheet'
    if (!document.querySelector(`link[href$="${href}"]`))
      document.head.append(Object.assign(document.createElement('link'), { rel, href }))
  }
}
