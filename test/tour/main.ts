// Takes contact sheets of the tour: npm run tour -- --theme day --language fr --size tablet --text 200 crowded
import { mkdirSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { buildSite } from '../support/build.ts'
import { host } from '../support/host.ts'
import { Phone } from '../support/phone.ts'
import { LEGS } from './stops.ts'
import { Guide } from './walk.ts'

const FOLDER = '.scratch/tour'
const SIZES = {
  narrow: { width: 320, height: 640, across: 6, down: 2 },
  phone: { width: 360, height: 740, across: 6, down: 2 },
  tablet: { width: 1100, height: 780, across: 2, down: 2 },
}

const option = (usual) => ({ type: 'string', default: usual })
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    theme: option('night'),
    language: option('en'),
    size: option('phone'),
    text: option('100'),
    'forced-colors': { type: 'boolean' },
  },
})
const { width, height, across, down } = SIZES[values.size]
const legs = Object.keys(LEGS).filter(
  (leg) => !positionals.length || positionals.some((part) => leg.includes(part)),
)

const site = await host(buildSite('.scratch/tour-site'))
const phone = await Phone.start(site.url, {
  viewport: { width, height },
  deviceScaleFactor: 1,
  reducedMotion: 'reduce',
  forcedColors: values['forced-colors'] ? 'active' : 'none',
})
const guide = await Guide.on(phone)
await phone.textSize(Number(values.text))

const figures = []
for (const leg of legs) {
  await guide
    .walk(leg, values, async (stop) => {
      await phone.page.evaluate('document.activeElement.blur()')
      const shot = (await phone.page.screenshot()).toString('base64')
      figures.push(`<div>${leg} · ${stop}<br><img src="data:image/png;base64,${shot}"></div>`)
      for (const misfit of await phone.page.evaluate('tour.misfits()'))
        console.log(`${leg}, ${stop}: ${misfit}`)
    })
    .catch((error) => {
      console.error(error.message)
      process.exitCode = 1
    })
}

mkdirSync(FOLDER, { recursive: true })
const sheet = await phone.context.newPage()
const wide = across * (width + 8)
await sheet.setViewportSize({ width: wide, height: down * (height + 22) })
for (let n = 1; figures.length; n++) {
  await sheet.setContent(
    `<meta name="viewport" content="width=${wide}"><body style="margin:0;display:grid;grid-template-columns:repeat(${across},${width + 8}px);font:14px sans-serif;white-space:nowrap">${figures.splice(0, across * down).join('')}`,
  )
  const path = `${FOLDER}/${[values.size, values.theme, values.language, values.text, n].join('-')}.png`
  await sheet.screenshot({ path })
  console.log(path)
}

await phone.stop()
site.stop()
