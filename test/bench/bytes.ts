import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { translationIn } from '#app/worker/translation.ts'
import { LANGUAGES } from '#i18n/language.ts'
import { SITE } from '../support/build.ts'
import { benchPhone, launch, ROLES, roleOf, seated, worst } from './lab.ts'

function gzipped(files) {
  const unique = [...new Set(files)]
  const value = unique.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0)
  return { value, detail: `${unique.length} files` }
}

/** The page, and the script, style and messages that it fetched before its first screen. */
async function fetchedFor(phone, name) {
  const fetched = await phone.page.evaluate(async () => {
    const shownAt = await window.started
    return performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < shownAt)
      .map(({ name }) => name)
  })
  const files = fetched
    .filter((file) => /\.(js|css|ftl)$/.test(file))
    .map((file) => file.slice(phone.url.length))
  const { value, detail } = gzipped(['index.html', ...files])
  return { value, detail: `${detail}: ${name}` }
}

/** For the lobby, a sheet or the GM's home, in the language that needs most. */
export async function firstScreenBytes(bench) {
  const campaign = await bench.campaign(200)
  const results = []
  for (const seat of [undefined, ...ROLES]) {
    const phone = await (seat === undefined ? benchPhone(bench.url) : seated(bench.url, campaign, seat))
    for (const language of ['en', 'fr', 'es']) {
      await phone.page.evaluate((name) => localStorage.setItem('porchlight:language', name), language)
      await launch(phone)
      results.push(await fetchedFor(phone, `${seat === undefined ? 'lobby' : roleOf(seat)}, ${language}`))
      bench.log(results.at(-1))
    }
    await phone.stop()
  }
  return worst(results)
}

/** What the service worker stores on a phone that uses these languages. */
export function installedFiles(languages, site = SITE) {
  const listed = readFileSync(join(site, 'sw.js'), 'utf8').matchAll(/"url":"([^"]+)"/g)
  return Array.from(listed, ([, file]) => file)
    .filter((file) => [undefined, ...languages].includes(translationIn(file)))
    .sort()
}

/** In the language that needs most. */
export function precacheBytes() {
  return worst(
    Object.keys(LANGUAGES).map((language) => {
      const { value, detail } = gzipped(['sw.js', ...installedFiles([language])])
      return { value, detail: `${detail}: ${language}` }
    }),
  )
}
