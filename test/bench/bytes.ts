import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { SITE } from '../support/build.ts'
import { seated } from './lab.ts'

function gzipped(files) {
  const unique = [...new Set(files)]
  const value = unique.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0)
  return { value, detail: `${unique.length} files` }
}

export async function firstScreenBytes({ url, campaign }) {
  const phone = await seated(url, await campaign(200), 1)
  const fetched = await phone.page.evaluate(async () => {
    const shownAt = await window.started
    return performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < shownAt)
      .map(({ name }) => name)
  })
  await phone.stop()
  return gzipped(fetched.filter((file) => /\.(js|css)$/.test(file)).map((file) => file.slice(url.length)))
}

export function precacheBytes() {
  const listed = readFileSync(join(SITE, 'sw.js'), 'utf8').matchAll(/\{"?url"?:"([^"]+)"/g)
  return gzipped(['sw.js', ...Array.from(listed, ([, file]) => file)])
}
