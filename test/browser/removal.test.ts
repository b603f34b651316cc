import { beforeEach, expect, test } from 'vitest'
import { phone, serve } from '../support/browser.ts'
import { addThing, openLinkScreen, rollCharacter, startTable } from '../support/flows.ts'
import { bringBack, invitationFrom, realHost } from '../support/meeting.ts'
import type { Phone } from '../support/phone.ts'
import { downloaded, enterCode, morning, restore, writeDownCode } from '../support/saving.ts'

let gm: Phone
let other: Phone

beforeEach(async () => {
  await serve(realHost)
  gm = await phone()
  other = await phone({ ownBrowser: true })
})

/** Seats both phones at a new table, and gives its recovery code. */
async function table(name) {
  await startTable(gm, name)
  const code = await writeDownCode(gm)
  await other.page.goto('about:blank')
  await other.page.goto(await invitationFrom(gm))
  await other.sees('Roll 3 dice')
  return code
}

/** Settles once the GM's phone has put this part on the host. */
const hostKeeps = (part) =>
  gm.page.waitForResponse((answer) => answer.request().method() === 'PUT' && answer.url().endsWith(part))

test('a lost GM phone is told of its removal, its code brings nothing back, and it can be let back in', async () => {
  const old = await table('Millbrook')
  await enterCode(other, old)
  await gm.sees('The ledger was opened on another phone')
  const retired = hostKeeps('/retired')
  await gm.tap('Table', 'Remove: The GM’s phone (no. 2)')
  await gm.sees('you get a new recovery code')
  await gm.tap('Remove')
  await gm.sees('This code is new')
  const code = await gm.read('.code')
  expect(code).not.toBe(old)
  await gm.tap('I have written it down', 'GM')
  await addThing(gm, 'The Drowned Chapel', 'Place')
  await retired

  await other.sees('The GM removed this phone')
  await other.sees('Saved · not linked')
  await other.page.reload()
  await openLinkScreen(other)
  await other.control('Swap codes as text').waitFor()
  expect(await other.read()).not.toContain('Or send them this link')
  await other.tap('Back', 'Your tables')
  await bringBack(other, old)
  await other.sees('That code is no longer the table’s')
  await other.page.goto(`${other.url}#/tables`)
  await other.tap(/^Millbrook/)
  await other.sees('The GM removed this phone')
  expect(await other.read()).not.toContain('Chapel')

  await gm.tap('Table', 'Let back in', 'GM')
  await morning(gm, 2)
  await other.sees('Day 2 ·')
  await other.sees('Roll 3 dice')
  expect(await other.read()).not.toContain('removed this phone')

  const fresh = await phone()
  await bringBack(fresh, code)
  await fresh.tap('Ledger')
  await fresh.sees('The Drowned Chapel')
  await fresh.page.goto('about:blank')
})

test('a phone restored from before a removal links by a fresh invitation, and the GM hears when it leaves', async () => {
  await table('Ashford')
  await rollCharacter(other, 'Ann', [6, 6, 3])
  const backup = await downloaded(other, 'Table', 'Save a backup')
  await gm.tap('Table', 'Remove: Ann’s phone', 'Remove')
  await other.sees('The GM removed this phone')
  await other.tap('Remove this table from this phone', 'Remove')
  await restore(other, backup.text)
  await other.sees('This phone needs a new invitation')

  await gm.tap('GM')
  await morning(gm, 2)
  await other.page.goto(await invitationFrom(gm))
  await other.sees('Day 2 ·')
  await gm.tap('Table')
  await gm.sees('Linked, and has all')
  await other.tap('Table', 'Remove this table from this phone', 'Remove')
  await gm.sees('Left: it erased the table.')
})

test('the GM is told of a decline and of a takeover, and the history keeps its names', async () => {
  await table('Oakham')
  await rollCharacter(other, 'Ann', [6, 6, 3])
  await gm.tap('Table', 'Hand the table to a new GM', 'Ann’s phone', 'Hand over')
  await other.tap('No, thanks')
  await gm.sees('Ann declined to become the GM.')

  await other.tap('Table', 'I am the GM: open the ledger here', 'The code is lost', 'Become the GM')
  await gm.sees('Another phone has made itself the GM')
  await gm.tap('History')
  await gm.sees('Ann’s phone joined.')
  await gm.tap('Take the table back', 'Take it back')
  await other.sees('An earlier GM took the table back.')
  await gm.sees('Your recovery code has changed')
})
