// Retakes the app's icons from icon.svg, and the guide's screenshots.
import { readFileSync, writeFileSync } from 'node:fs'
import UPNG from 'upng-js'
import { buildSite } from './build.ts'
import { rollCharacter, startTable } from './flows.ts'
import { host } from './host.ts'
import { Phone } from './phone.ts'

const site = await host(buildSite())
const phone = await Phone.start(site.url)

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

/** Three screens side by side. Each is shown by some taps, or by a function, which may return another phone. */
async function picture(name, ...screens) {
  const row = []
  for (const screen of screens) {
    const { page } = (await (Array.isArray(screen) ? phone.tap(...screen) : screen())) ?? phone
    await page.waitForTimeout(900)
    const shot = (await page.screenshot()).toString('base64')
    row.push(`<img width="360" style="border-radius:18px" src="data:image/png;base64,${shot}">`)
  }
  await draw(`docs/guide/pictures/${name}.png`, 3 * 360 + 32, 740, row.join(''), 256)
}
await phone.installed()
await startTable(phone, 'Millbrook')
const friend = await Phone.start(site.url)
async function joining() {
  await friend.tap('Join a table')
  await friend.stage('showing')
  return friend
}
async function joined() {
  await friend.scan(phone)
  await rollCharacter(friend, 'Maya', [4, 5, 3])
  await phone.sees('Ready to play offline.')
  await phone.page.getByText('Who is in').evaluate((heading) => heading.scrollIntoView({ block: 'center' }))
}
await picture('connecting', ['Table', 'Invite'], joining, joined)
await friend.stop()
await picture('playing', ['Back', 'Your tables', 'Try a practice table'], ['Give creep'], ['Theo', 'History'])
await picture('running', ['GM'], ['Spend', 'The old mill'], ['Close', 'Ledger'])
await picture(
  'story',
  ['Your tables', 'Play tonight'],
  ['Run this town', /^Begin/],
  [/^The parcel.*Creep/, 'Give this clue', 'Close', 'Ledger', 'Map'],
)
await picture(
  'hmice',
  ['Your tables', 'HMice: Halloween one-shot', /^Begin/],
  ['Table', 'Make a mouse'],
  [/^Sorrel/],
)

await phone.stop()
site.stop()
