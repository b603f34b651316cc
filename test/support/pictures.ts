// Retakes the app's icons from icon.svg, and the README's screenshots from the practice table.
import { readFileSync, writeFileSync } from 'node:fs'
import UPNG from 'upng-js'
import { buildSite } from './build.ts'
import { host } from './host.ts'
import { Phone } from './phone.ts'

const site = await host(buildSite())
const phone = await Phone.start(site.url)

const shots = []
async function shoot(...taps) {
  await phone.tap(...taps)
  await phone.page.waitForTimeout(900)
  shots.push((await phone.page.screenshot()).toString('base64'))
}
await shoot('Try a practice table')
await shoot('Give creep')
await shoot('Theo', 'GM')

const canvas = await phone.context.newPage()
/** With a number of `colours` it is saved with a palette, which makes an icon a third of the size. */
async function draw(path, width, height, body, colours = 0) {
  await canvas.setViewportSize({ width, height })
  await canvas.setContent(
    `<meta name="viewport" content="width=${width}"><body style="margin:0;display:flex;gap:16px">${body}`,
  )
  const shot = UPNG.decode(await canvas.screenshot({ scale: 'css', omitBackground: true }))
  writeFileSync(path, Buffer.from(UPNG.encode(UPNG.toRGBA8(shot), width, height, colours)))
}
const icon = readFileSync('public/icon.svg', 'utf8')
await draw('public/icon-192.png', 192, 192, icon, 16)
// It is always shown smaller than this, which smooths its edges.
await draw('public/icon-512.png', 512, 512, icon.replace('<svg', '<svg shape-rendering="crispEdges"'), 16)
const row = shots.map(
  (shot) => `<img width="360" style="border-radius:18px" src="data:image/png;base64,${shot}">`,
)
await draw('docs/screens.png', 3 * 360 + 32, 740, row.join(''))

await phone.stop()
site.stop()
