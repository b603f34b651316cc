import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { SITE } from '../support/build.ts'
import { join as joinTable } from '../support/flows.ts'
import { benchPhone, launch, seated } from './lab.ts'

function gzipped(files) {
  const unique = [...new Set(files)]
  const value = unique.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0)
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
  await phone.stop()
  return gzipped(
    fetched.filter((file) => /\.(js|css)$/.test(file)).map((file) => file.slice(phone.url.length)),
  )
}

export const firstScreenBytes = async ({ url, campaign }) =>
  fetchedForSheet(await seated(url, await campaign(200), 1))

export async function hmiceScreenBytes({ url }) {
  const [gm, player] = [await benchPhone(url), await benchPhone(url)]
  await gm.tap('HMice: Halloween one-shot')
  await joinTable(player, gm)
  await player.tap(/^Wren/)
  await player.sees('Everyone has it')
  await gm.stop()
  await launch(player)
  return fetchedForSheet(player)
}

export function precacheBytes() {
  const listed = readFileSync(join(SITE, 'sw.js'), 'utf8').matchAll(/\{"?url"?:"([^"]+)"/g)
  return gzipped(['sw.js', ...Array.from(listed, ([, file]) => file)])
}
