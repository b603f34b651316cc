import { expect, test } from 'vitest'
import { phone, serve } from '../support/browser.ts'
import {
  addThing,
  grantXp,
  join,
  ledgerShows,
  relink,
  reopenAll,
  rollCharacter,
  sheetOf,
  startTable,
} from '../support/flows.ts'

const PHYSICAL = '−4 physical'
const MENTAL = '−4 mental, social'
const expectSheet = (player, sheet) => expect.poll(() => sheetOf(player)).toEqual(sheet)

/** Puts the whole die into HP, and returns the two dice that the sheet showed. */
async function takeLevel(player) {
  await player.sees('Take level 2')
  const [toShare, creep] = (await player.page.locator('.due .die').allTextContents()).map(Number)
  await player.tap(`Take ${toShare} HP and 0 SP`)
  await player.page.locator('.due').waitFor({ state: 'detached' })
  return { toShare, creep }
}

test('three phones play an evening with the host gone, and lose nothing', async () => {
  const site = await serve()
  const everyone = await Promise.all([1, 2, 3].map(() => phone({ ownBrowser: true })))
  const [gm, ann, ben] = everyone
  const sockets = []
  for (const each of everyone) {
    each.page.on('websocket', (socket) => sockets.push(socket.url()))
    await each.installed()
  }
  site.stop()
  await expect(fetch(site.url)).rejects.toThrow()
  for (const each of everyone) await each.page.reload()

  await startTable(gm, 'Millbrook')
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [3, 5, 4])
  await join(ben, ann)
  await rollCharacter(ben, 'Ben', [4, 2, 2])
  await ben.sees('Millbrook')
  await expectSheet(ann, { hp: '3/3', sp: '5/5', creep: 4, penalties: [PHYSICAL] })
  await expectSheet(ben, { hp: '4/4', sp: '2/2', creep: 2, penalties: [] })

  await ann.tap('Give creep')
  await ann.type('What did you see? (optional)', 'The wheel turned backwards')
  await ann.tap('Ben')
  await expectSheet(ann, { hp: '3/3', sp: '5/5', creep: 3, penalties: [] })
  await expectSheet(ben, { hp: '4/4', sp: '2/2', creep: 3, penalties: [MENTAL] })
  await ben.sees('Shed 1 creep')
  await expect.poll(() => ben.page.locator('.gauge[data-kind=creep] :is(.full, .landing)').count()).toBe(3)
  await ben.sees('Ann handed you a creep: “The wheel turned backwards”')
  await expect.poll(() => ann.read('.mark')).toBe('Everyone has it')

  await addThing(gm, 'The mill', 'Place')
  await addThing(gm, 'Mr. Pike', 'Person')
  await ann.tap('Give creep', 'The mill')
  await ben.tap('Give creep', 'The mill')
  await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(2)
  await expect.poll(() => ben.read('.mark')).toBe('Everyone has it')

  await ann.loadDice([3, 3])
  await ann.tap('Ties', 'Mr. Pike', 'A good scene: roll 1d3 ties')
  await ben.tap('Harm', 'Lose 3 HP')
  await expectSheet(ben, { hp: '1/4', sp: '2/2', creep: 2, penalties: [PHYSICAL] })
  await ben.tap('Ties', 'Mr. Pike', 'Heal 2 HP')
  await expectSheet(ben, { hp: '3/4', sp: '2/2', creep: 2, penalties: [] })
  await gm.sees('Person · 1 tie')

  await gm.tap('XP', 'Grant 300: Survived harm')
  await gm.tap('XP', 'The mill', 'Grant 100: Investigated it')
  await grantXp(gm, '1,599')
  await ben.sees('1999 / 2000 XP')
  expect(await ben.page.locator('.due').count()).toBe(0)
  await grantXp(gm, 51)
  const [a, b] = [await takeLevel(ann), await takeLevel(ben)]
  const annAtTheEnd = { hp: `${3 + a.toShare}/${3 + a.toShare}`, sp: '5/5', creep: 2 + a.creep }
  const benAtTheEnd = { hp: `${3 + b.toShare}/${4 + b.toShare}`, sp: '2/2', creep: 2 + b.creep }

  await gm.tap('Place a creep on The mill')
  await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(3)
  for (const each of everyone) await expect.poll(() => each.read('.mark')).toBe('Everyone has it')

  await ben.page.goto('about:blank')
  await reopenAll([gm, ann])
  await ben.restart()
  await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(3)
  await gm.sees('Pool 0')
  await expect.poll(() => sheetOf(ann)).toMatchObject(annAtTheEnd)
  await expect.poll(() => sheetOf(ben)).toMatchObject(benAtTheEnd)
  for (const player of [ann, ben]) {
    expect(await player.read('.xp')).toBe('Level 2 2050 / 4000 XP')
    expect(await player.read('.mark')).toBe('Saved · not linked')
    await player.tap('Town')
    await player.sees('Place · 2 creep from players')
    await player.sees('Person · 1 tie')
    await player.tap('Sheet')
  }

  // Apart, both start the same morning and both spend the last tie.
  await ann.tap('Harm', 'Lose 3 SP', 'Morning', 'Ties', 'Mr. Pike', 'Heal 1 SP')
  await ben.tap('Ties', 'Mr. Pike', 'Heal 1 HP', 'Morning')
  await relink(ann, ben)
  await ben.tap('Town')
  await ben.sees('Strained by 1')
  await ben.sees('Day 2')
  await ben.tap('History')
  await ben.sees('Another phone did this too, so it counts once.')

  expect(sockets).toEqual([])
  expect(everyone.flatMap((each) => each.requests).filter((url) => !url.startsWith(site.url))).toEqual([])
})
