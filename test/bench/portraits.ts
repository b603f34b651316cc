// What portraits add to the start: `tsx test/support/offline.ts tsx test/bench/portraits.ts`.
import { randomBytes } from 'node:crypto'
import * as Y from 'yjs'
import { MAX_PORTRAIT_BYTES, MOST_PORTRAITS } from '../../src/table/portraits.ts'
import { portraitsIn } from '../../src/table/words.ts'
import { buildSite } from '../support/build.ts'
import { host } from '../support/host.ts'
import { hollowJpeg } from '../support/jpegs.ts'
import { playCampaign } from './campaign.ts'
import { interleaved, launch, seated, slowed } from './lab.ts'

const ROUNDS = 41
const REPLACEMENTS = 4
/** With the campaign's own, one chunk short of a compaction. */
const MOST_LOOSE = 18

/** The most portraits, of the largest size, with the last few replacements still in chunks of their own. */
function withPortraits({ chunks: [compacted, ...recent], ...campaign }, loose) {
  const doc = new Y.Doc()
  Y.applyUpdate(doc, compacted)
  function hang(times) {
    for (let n = 0; n < times; n++)
      portraitsIn(doc).set(`s${n % MOST_PORTRAITS}`, hollowJpeg(192, randomBytes(MAX_PORTRAIT_BYTES - 25)))
  }
  hang(MOST_PORTRAITS * (1 + REPLACEMENTS))
  const chunks = [Y.encodeStateAsUpdate(doc), ...recent]
  doc.on('update', (update) => chunks.push(update))
  hang(loose)
  return { ...campaign, chunks }
}

const site = await host(buildSite())
const none = await playCampaign(2000, 23)
const sides = {
  none,
  full: withPortraits(none, 0),
  fullAndLoose: withPortraits(none, MOST_LOOSE),
  noneAgain: none,
}
const phones = []
for (const campaign of Object.values(sides)) phones.push(await seated(site.url, campaign, 1))
site.stop()
await phones[0].page.waitForTimeout(5000)
const times = await interleaved(
  ROUNDS,
  phones.map((phone) => async () => {
    const time = await slowed([phone], () => launch(phone))
    await phone.page.goto('about:blank')
    return time
  }),
)
await Promise.all(phones.map((phone) => phone.stop()))
for (const [n, side] of Object.keys(sides).entries()) console.log(`${side}: ${times[n].toFixed(0)} ms`)
