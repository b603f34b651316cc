import * as Y from 'yjs'
import { hashOf } from '#core/attachments/hashes.ts'
import { randomBytes } from '#core/encoding/bytes.ts'
import { relink } from '../support/flows.ts'
import { inStore, keysOn, plant } from '../support/stored.ts'
import { across } from './handOff.ts'
import { GM, launch, QUIET_MS, ROLES, roleOf, seated, slowed, stopAll, timeTaps, undo } from './lab.ts'

const PICTURES = 50
const BYTES = 290_000
/** Longer than a phone takes to begin fetching, once it is linked. */
const SETTLE_MS = 2500

/** An encrypted picture is noise to every phone until it is shown, so these are noise. */
async function makePictures() {
  const noise = () => Buffer.concat(Array.from({ length: 10 }, () => randomBytes(BYTES / 10)))
  const files = await Promise.all(
    Array.from({ length: PICTURES }, noise).map(async (bytes) => [
      await hashOf(bytes),
      bytes.toString('base64'),
    ]),
  )
  const doc = new Y.Doc()
  for (const [hash] of files) doc.getMap('sealedAttachments').set(hash, true)
  return { files, manifest: Y.encodeStateAsUpdate(doc) }
}

async function give(phone, { table }, { files, manifest }) {
  await plant(phone, manifest)
  for (const [hash, base64] of files)
    await inStore(
      phone,
      '(store, [key, text]) => store.put(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)), key)',
      [`attachment/${table}/${hash}`, base64],
    )
}

const close = (phone) => phone.page.goto('about:blank')

/** Each of these seats on a phone with the pictures, and on one with none. All are left closed. */
async function phonesAt(bench, seats, pictures) {
  const campaign = await bench.campaign(2000)
  async function prepare(seat, held) {
    const phone = await seated(bench.url, campaign, seat)
    if (held) await give(phone, campaign, held)
    await phone.page.waitForTimeout(QUIET_MS)
    await close(phone)
    return phone
  }
  return Promise.all(
    [pictures, undefined].map((held) => Promise.all(seats.map((seat) => prepare(seat, held)))),
  )
}

async function timeStart(bench, seat, pictures) {
  const phones = (await phonesAt(bench, [seat], pictures)).flat()
  const sides = phones.map((phone) => async () => {
    const time = await slowed([phone], () => launch(phone))
    await close(phone)
    return time
  })
  const times = await bench.interleaved(9, sides)
  await stopAll(phones)
  return [`start, ${roleOf(seat)}`, ...times]
}

/** The taker begins each sample with no pictures, and is closed after it, so only one side is ever at work. */
async function timeHandOff(bench, [giver, taker, taps, number], pictures) {
  const pairs = await phonesAt(bench, [giver, taker], pictures)
  const sides = pairs.map(([from, to], n) => async () => {
    await Promise.all([from, to].map(launch))
    await inStore(to, `(store) => store.delete(IDBKeyRange.bound('attachment/', 'attachment0'))`)
    await launch(to)
    await relink(from, to)
    await to.page.waitForTimeout(SETTLE_MS)
    await timeTaps(from, taps.slice(0, -1))
    const time = await across(from, to, taps.at(-1), number)
    const { length } = await keysOn(to, 'attachment/')
    if (n === 0 && (length === 0 || length === PICTURES))
      throw new Error(`No picture was on its way during the hand-off: ${length} had arrived`)
    await undo(from)
    await from.page.locator('.mark [data-link=linked][data-arrived=true]').waitFor()
    await Promise.all([from, to].map(close))
    return time
  })
  const times = await bench.interleaved(5, sides, { warmUp: false })
  await stopAll(pairs.flat())
  return [`hand-off, ${roleOf(giver)} to ${roleOf(taker)}`, ...times]
}

export async function pictureGrowth(bench) {
  const pictures = await makePictures()
  const cases = []
  for (const seat of ROLES) cases.push(await timeStart(bench, seat, pictures))
  // Pictures come from the GM's phone.
  const handOff = bench.game.handOffs.find(([giver]) => giver === GM)
  cases.push(await timeHandOff(bench, handOff, pictures))
  return bench.worstOf(cases)
}
