import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { addThing, join, rollCharacter, sheetOf, startTable } from '../support/flows.ts'

const creepIn = (player, name) =>
  player.page.locator('.party li', { hasText: name }).locator('[data-kind=creep] b').textContent()

async function practice() {
  const player = await phone()
  await player.tap('Try a practice table')
  await sheetOf(player)
  return player
}

test('a phone that is lent to its second character acts for them on every tab, after Back and a reload', async () => {
  const gm = await phone()
  await startTable(gm, 'Millbrook')
  await addThing(gm, 'The mill', 'Place')
  for (const name of ['Ben', 'Ann']) {
    await gm.tap('Table', 'Roll a character')
    await rollCharacter(gm, name, [3, 3, 4])
  }
  await gm.tap('GM', /^Ben/, 'GM', /^Ann/, 'Details', 'Lock, and hand over this phone')
  await gm.tap('I have written it down', ...'1357', ...'1357', 'Town')
  // As far as the page that was Ben's sheet.
  for (let pages = 0; pages < 3; pages++) await gm.page.goBack()
  await gm.page.reload()
  await gm.tap('Town', /^The mill/)
  expect(await gm.read('dialog .quiet')).toBe('As Ann · Place')
  await gm.tap('Give a creep')
  await gm.sees('Ann gave a creep to The mill.')
  expect([await creepIn(gm, 'Ann'), await creepIn(gm, 'Ben')]).toEqual(['3', '4'])
})

test('a player whose character is claimed is told, and takes them back', async () => {
  const [gm, ann] = [await phone(), await phone()]
  await startTable(gm, 'Millbrook')
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [3, 5, 4])
  const friend = await phone()
  await join(friend, ann)
  await friend.tap(/^Ann/)
  await friend.sees('The other phone loses them, is told, and can take them back.')
  await friend.tap('Ann is mine: move them here')
  await ann.sees('Ann was moved to another phone')
  await ann.page.reload()
  await ann.tap('Take Ann back')
  expect((await sheetOf(ann)).creep).toBe(4)
  await ann.control('Give creep').waitFor()
})

test('something new is made only if it gets its creep, as the kind that was said, and its maker can mend it', async () => {
  const maya = await practice()
  await maya.tap('Give creep', 'Something new')
  await maya.type('Its name', 'Old Nedd')
  await maya.tap('Person')
  await maya.sees('Maya gave a creep to Old Nedd.')
  await maya.tap(/^Old Nedd/, 'Rename it, or say what it is')
  await maya.type('Its name', 'Old Ned')
  await maya.tap('Save', 'Town')
  expect(await maya.read('.thing')).toBe('Old Ned Person · 0 ties · 1 creep from players')

  await maya.tap('Sheet')
  const { creep } = await sheetOf(maya)
  await maya.tap(/^Old Ned/, `Confide ${creep} creep`, 'Give creep', 'Something new')
  await maya.type('Its name', 'The well')
  await maya.tap('Place')
  await maya.page.locator('dialog .notices', { hasText: 'There is no creep to give.' }).waitFor()
  await maya.tap('Close', 'Town')
  await maya.sees('Old Ned')
  expect(await maya.read()).not.toContain('The well')
})

test('a character cannot be renamed to nothing, or to a name that is taken', async () => {
  const maya = await practice()
  await maya.tap('Details')
  for (const [name, problem] of [
    [' ', 'It needs a name. The name is still Maya.'],
    ['theo', 'There is a theo at this table already.'],
  ]) {
    await maya.type('Name', 'The')
    await maya.type('Name', name)
    await maya.sees(problem)
    expect(await maya.read('dialog h2')).toBe('Maya')
  }
  await maya.type('Name', 'Theo  B')
  await maya.tap('Close')
  expect(await maya.read('h1')).toBe('Theo B')
})

test('a hidden creature is named to the GM before it comes in, and a save is seen on a scrolled sheet', async () => {
  const gm = await practice()
  await gm.tap('GM', 'Spend', 'The old mill')
  await gm.type('Name it (players see this)', 'The miller, drowned')
  await gm.front.getByText('Hordes and other options').tap()
  await gm.tap('Keep it out of sight, in the Ledger, for now')
  await gm.sees('Only a creature can be kept out of sight.')
  expect(await gm.control('Event of 1d6 shock').count()).toBe(0)
  await gm.tap('Creature of 1 HD for 2 creep', 'Ledger', /^The miller, drowned/, 'Bring it in')
  expect(await gm.read('dialog')).toContain('Tell everyone this? The miller, drowned')
  await gm.tap(
    'Reveal it',
    'GM',
    'Place a creep on The old mill',
    'Spend',
    'The old mill',
    'Event of 1d6 shock',
    'Theo',
  )

  await gm.page.setViewportSize({ width: 360, height: 560 })
  const save = gm.control(/^Roll a mental save/)
  await save.waitFor()
  for (const top of [0, 9999]) {
    await gm.page.locator('.content').evaluate((content, y) => content.scrollTo(0, y), top)
    const [button, content] = [await save.boundingBox(), await gm.page.locator('.content').boundingBox()]
    expect([button.y >= content.y, button.y + button.height <= content.y + content.height]).toEqual([
      true,
      true,
    ])
  }
})

test('a phone that plays two characters is told which of them was given creep', async () => {
  const [gm, player] = [await phone(), await phone()]
  await startTable(gm, 'Millbrook')
  await join(player, gm)
  await rollCharacter(player, 'Ann', [3, 5, 4])
  await player.tap('Table', 'Roll a character')
  await rollCharacter(player, 'Cy', [2, 2, 2])
  await gm.tap('GM', 'Creep', '2 creep to Ann')
  await player.sees('The GM gave 2 creep to Ann.')
  await gm.tap(/^Ann/, 'Details', 'Remove this character')
  await player.sees('Ann was removed from the table.')
})

test('a choice to hold XP outlasts the writing of a ritual, and a list’s usual kind outlasts its dialog', async () => {
  const gm = await practice()
  await gm.tap(/^The old mill/, 'Learn a ritual', 'GM', 'Teach one…', /^Hold the/, 'Write a ritual')
  await gm.type('Its name', 'Salt')
  await gm.tap('Keep it in the ledger', 'Salt', 'Cancel', 'Teach one…', 'Salt', 'Reveal it')
  await gm.control(/XP.held$/).waitFor()

  await gm.tap('Ledger', 'Bring in a list')
  await gm.type('Paste or type it', 'The well\nThe weir')
  await gm.tap('Place', 'Close', 'Bring in a list', 'Add in secret')
  expect(await gm.control(/^The weir/).innerText()).toContain('Place')
})

test('a list that is undone says what stays because the players have used it', async () => {
  const [gm, ann] = [await phone(), await phone()]
  await startTable(gm, 'Millbrook')
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [3, 5, 4])
  await ann.tap('Town')
  await gm.tap('Ledger', 'Bring in a list')
  await gm.type('Paste or type it', 'Ned, Werewolf\nAda')
  await gm.tap('Add openly')
  await ann.tap(/^Ned/, 'Give a creep')
  await gm.sees('Buys 1d event')
  await gm.tap('Undo')
  await gm.sees('The list was taken out again, except for 1 name that gained creep, ties or notes.')
  expect(await ann.read()).not.toContain('Werewolf')
})
