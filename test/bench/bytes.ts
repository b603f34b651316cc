import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { SITE } from '../support/build.ts'
import { launch, seated, worst } from './lab.ts'

function gzipped(files, more = 0) {
  const unique = [...new Set(files)]
  const value = unique.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, more)
  return { value, detail: unique.length > 20 ? `${unique.length} files` : unique.join(' ') }
}

/** What a phone fetched between its last launch and its sheet. */
async function fetchedForSheet(phone) {
  const fetched = await phone.page.evaluate(async () => {
    const shownAt = await window.started
    return performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < shownAt)
      .map(({ name }) => name)
  })
  return gzipped(
    fetched.filter((file) => /\.(js|css)$/.test(file)).map((file) => file.slice(phone.url.length)),
    gzipSync(readFileSync(join(SITE, 'index.html'), 'utf8').match(/<script>.*<\/style>/s)[0]).length,
  )
}

/** In the language that needs most. */
export async function firstScreenBytes({ url, campaign, log }) {
  const phone = await seated(url, await campaign(200), 1)
  const results = []
  for (const language of ['en', 'fr', 'es']) {
    await phone.page.evaluate((name) => localStorage.setItem('porchlight:language', name), language)
    await launch(phone)
    results.push(await fetchedForSheet(phone))
    log(results.at(-1))
  }
  await phone.stop()
  return worst(results)
}

export function precacheBytes() {
  const listed = readFileSync(join(SITE, 'sw.js'), 'utf8').matchAll(/\{"?url"?:"([^"]+)"/g)
  return gzipped(['sw.js', ...Array.from(listed, ([, file]) => file)])
}
