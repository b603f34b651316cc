import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { phone } from '../support/browser.ts'
import {
  addThing,
  join,
  ledgerShows,
  pair,
  relink,
  rollCharacter,
  sheetOf,
  startTable,
} from '../support/flows.ts'
import { choose, downloaded, enterCode, morning, restore, saved, writeDownCode } from '../support/saving.ts'
import { step } from '../support/step.ts'
import { damage, keysOn, plant } from '../support/stored.ts'

const BEN = '<i>本</i> 🕯 בן'

/** A name with right-to-left letters is isolated from the words around it. */
const inSentence = (name) => `\u2068${name}\u2069`

const holds = (player, creep) => expect.poll(async () => (await sheetOf(player)).creep).toBe(creep)
const millHolds = (gm, creep) => expect.poll(() => ledgerShows(gm, 'The mill')).toBe(creep)

async function give(player, to) {
  await player.tap('Give creep', to)
  await player.page.locator('dialog').waitFor({ state: 'detached' })
  await saved(player)
}

async function claim(player, name) {
  await player.page.locator('main').getByText(name, { exact: true }).tap()
  await player.tap(`${inSentence(name)} is mine: move them here`)
}

test('a table comes through reloads, old backups, damage and lost phones', async () => {
  const [gm, ann, ben] = [await phone(), await phone(), await phone()]
  let code = ''
  let oldBackup = ''

  await step('a point spent just before a reload is spent exactly once', async () => {
    await startTable(gm, 'Millbrook')
    code = await writeDownCode(gm)
    await addThing(gm, 'The mill', 'Place')
    await addThing(gm, 'The Drowned Chapel', 'Place', 'Keep it secret for now')
    await gm.tap('Place a creep on The mill')
    await join(ann, gm)
    await rollCharacter(ann, 'Ann', [6, 6, 6])
    await join(ben, gm)
    await rollCharacter(ben, BEN, [6, 5, 4])
    oldBackup = (await downloaded(ben, 'Table', 'Save a backup')).text
    await ben.tap('Sheet')

    await ann.tap('Give creep')
    await ann.control('The mill').waitFor()
    await ann.page.evaluate(() => {
      const spent = () => document.querySelector('.gauge[data-kind=creep] .numeral').textContent === '5'
      new MutationObserver(
        () => spent() && document.querySelector('[data-saving=saved]') && location.reload(),
      ).observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true })
    })
    await Promise.all([ann.page.waitForEvent('load'), ann.tap('The mill')])
    await holds(ann, 5)
    await relink(ann, gm)
    await holds(ann, 5)
    await millHolds(gm, 2)
  })

  await step('an old backup restored while linked loses nothing newer and counts nothing twice', async () => {
    await give(ann, 'The mill')
    await ann.tap('Table')
    await choose(ann, 'Restore a backup', oldBackup)
    await ann.sees('This phone already has all the open play')
    await ann.tap('Restore')
    await ann.sees('The backup held no open play that this phone lacked.')
    await holds(ann, 4)
    await millHolds(gm, 3)
  })

  await step(
    'an erased phone gets its character back from a backup, and what it then adds is shown first',
    async () => {
      await ben.wipe()
      await choose(ben, 'Restore a backup', oldBackup.slice(0, -200))
      await ben.sees('That file is cut short or changed.')
      await restore(ben, oldBackup)
      await claim(ben, BEN)
      await expect.poll(() => sheetOf(ben)).toMatchObject({ hp: '6/6', sp: '5/5', creep: 4 })
      await give(ben, 'The mill')

      await gm.tap('Table')
      await choose(gm, 'Restore a backup', (await downloaded(ben, 'Table', 'Save a backup')).text)
      await gm.sees('This adds 3 lines of history.')
      expect(await gm.read('dialog')).toMatch(new RegExp(`${inSentence(BEN)} gave .*The mill`))
      await gm.tap('Restore')
      await gm.sees('The backup added 3 lines of history.')
      await millHolds(gm, 4)
      await gm.tap('Table')
      await gm.sees(`${inSentence(BEN)}’s phone (the old one)`)
      await gm.tap('GM')
    },
  )

  await step(
    'entries from a newer version count, garbage does not, and play and sync go on through a reload',
    async () => {
      const newer = new Y.Doc()
      const { who } = JSON.parse(
        oldBackup.split('\n').find((line) => line.includes('"kind":"character"')),
      ).deed
      const entry = (id, rest) =>
        JSON.stringify({ id, by: 'newer', at: 30, moves: [['dice', `creep:${who}`, 1]], ...rest })
      newer.getArray('journal/newer/page').push([
        entry('field', {
          colour: 'green',
          deed: { v: 1, kind: 'unsettle', to: [who], points: 1, mood: [[]] },
        }),
        entry('kind', { deed: { v: 1, kind: 'haunting' } }),
        entry('version', { deed: { v: 2, kind: 'give' } }),
        entry('fraction', { moves: [['dice', `creep:${who}`, 0.5]] }),
        '{"id":',
        { toString: 1 },
      ])
      newer.getMap('something/else').set('new', 1)
      await plant(ben, Y.encodeStateAsUpdate(newer))
      await ben.page.reload()
      await relink(ben, gm)
      await holds(ann, 7)
      await saved(ann)
      await give(ann, 'The mill')
      await millHolds(gm, 5)
      await ann.page.reload()
      await holds(ann, 6)
      await ann.tap('History')
      await ann.sees('3 records could not be read.')
      expect(await ann.page.getByText('Something from a newer version').count()).toBe(2)
    },
  )

  await step(
    'a member whose copy is ruined erases nothing of the phone that links to it, and is repaired',
    async () => {
      await ben.page.goto(`${ben.url}#/tables`)
      await ben.page.reload()
      await ben.sees('Millbrook')
      // With its rejoin offers, it would be repaired before the damage could be seen.
      await ben.page.evaluate(() => localStorage.removeItem('porchlight:doors'))
      await damage(ben, [...(await keysOn(ben, 'chunk/')), ...(await keysOn(ben, 'spare/'))])
      await ben.tap(/^Millbrook/)
      await ben.sees('This phone’s copy of the table is damaged')
      await Promise.all([ben.tap('Swap codes instead'), ann.tap('Table', 'Invite')])
      await pair(ben, ann)
      await ben.tap('Understood')
      await holds(ben, 3)
      await holds(ann, 6)
      await ben.page.reload()
      await holds(ben, 3)
    },
  )

  await step(
    'with every phone wiped but one player’s, the whole table and the GM’s ledger come back',
    async () => {
      await Promise.all([gm, ben].map((each) => each.wipe()))
      await join(ben, ann)
      await claim(ben, BEN)
      await holds(ben, 3)

      await join(gm, ann)
      await enterCode(
        gm,
        code.replace(/^./, (first) => (first === '2' ? '3' : '2')),
      )
      await gm.sees(/There is a typo in that code|opens the ledger of a different table/)
      await gm.type('The 28 letters and digits that you wrote down', code.toLowerCase().replaceAll(' ', '-'))
      await gm.tap('Open the ledger')
      await millHolds(gm, 5)
      await morning(gm, 2)
      await ben.sees('Day 2 ·')
      await gm.tap('Ledger')
      await gm.sees('The Drowned Chapel')
    },
  )

  await step('the GM hands the table to a player, ledger and all, and is a player from then on', async () => {
    await gm.tap('Table', 'Hand the table to a new GM', 'Ann’s phone', 'Hand over')
    await ann.tap('Become the GM')
    await millHolds(ann, 5)
    await gm.control('Take the table back').waitFor()
    await gm.tap('History')
    await gm.sees('Ann is now the GM, with the ledger.')
    expect(await gm.page.content()).not.toMatch(/Chapel|Placed/)
    await saved(ann)
    await ann.page.reload()
    await ann.tap('Ledger')
    await ann.sees('The Drowned Chapel')
  })
})
