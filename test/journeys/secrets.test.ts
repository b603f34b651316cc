import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { addThing, join, ledgerShows, rollCharacter, startTable } from '../support/flows.ts'
import { receivedBy, storedOn, tapTheWire } from '../support/snoop.ts'
import { step } from '../support/step.ts'

const SECRETS = ['Drowned Chapel', 'miller never left', 'inDanger', '"kind":"place","thing"', 'holdXp']

/** The GM keeps secrets before and after a player joins. Returns what turns up on that player's phone. */
async function playAndSnoop(gm, player) {
  await startTable(gm, 'Millbrook')
  await gm.tap('Table', 'Show the recovery code')
  const code = (await gm.read('.code')).replaceAll(' ', '')
  await gm.tap('I have written it down', 'GM')
  await addThing(gm, 'The Drowned Chapel', 'Place', 'Keep it secret for now')
  await addThing(gm, 'Mr. Pike', 'Person')
  // Enough for the first sync to be compressed.
  for (const day of [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]) {
    await gm.tap('Morning')
    await gm.sees(`Day ${day} ·`)
  }

  await tapTheWire(player)
  await join(player, gm)
  await rollCharacter(player, 'Ann', [3, 5, 4])
  await player.tap('Ties', 'Mr. Pike', 'Confide 2 creep')
  await expect.poll(() => player.read('.mark')).toBe('Everyone has it')
  await player.page.evaluate(() => {
    window.changes = 0
    new MutationObserver(() => window.changes++).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    })
  })

  await gm.tap('In danger', 'Place a creep on Mr. Pike', /^Mr\. Pike/)
  await gm.type('Private note', 'The miller never left.')
  await gm.tap('Award XP', 'Hold: Investigated it')
  await gm.sees('Held 150 XP')
  await expect.poll(() => gm.read('.mark')).toBe('Everyone has it')
  const changes = await player.page.evaluate(() => window.changes)

  let page = ''
  for (const tab of ['Town', 'History', 'Table', 'Sheet']) {
    await player.tap(tab)
    await player.page.locator('main h1').waitFor()
    page += await player.page.content()
  }
  const places = { page, storage: await storedOn(player), wire: await receivedBy(player) }
  for (const found of Object.values(places)) expect(found).toContain('Mr. Pike')
  const leaks = Object.entries(places).map(([place, found]) => [
    place,
    [...SECRETS, code].filter((secret) => found.includes(secret)),
  ])
  return { code, changes, leaks: Object.fromEntries(leaks) }
}

test('the GM’s secrets stay sealed on every phone until the PIN or the code opens them', async () => {
  const [gm, player] = [await phone(), await phone()]
  let recoveryCode = ''

  await step(
    'no secret reaches a player’s page, storage or wire, and their screen does not so much as flicker',
    async () => {
      const { code, changes, leaks } = await playAndSnoop(gm, player)
      recoveryCode = code
      expect(leaks).toEqual({ page: [], storage: [], wire: [] })
      expect(changes).toBe(0)
    },
  )

  await step('the lock hides the ledger through a reload, until the PIN is entered', async () => {
    await gm.tap('Lock', ...'2468', ...'2468')
    await gm.sees('The ledger is locked')
    await gm.page.reload()
    for (const tab of ['Town', 'History', 'Table']) {
      await gm.tap(tab)
      await gm.page.locator('main h1').waitFor()
      expect(await gm.page.content()).not.toMatch(/Chapel|miller|In danger|Held|recovery code|Undo/)
    }
    await gm.tap('GM', ...'1111')
    await gm.sees('That is not the PIN.')
    await gm.tap(...'2468')
    expect(await ledgerShows(gm, 'Mr. Pike')).toBe(3)
    await gm.sees('The miller never left.')
  })

  await step('the recovery code opens the ledger from the copy that a player carried', async () => {
    await player.tap('Table', 'I am the GM: open the ledger here')
    async function tryCode(code) {
      await player.type('The 28 letters and digits that you wrote down', code)
      await player.tap('Open the ledger')
    }
    await tryCode(recoveryCode.slice(1))
    await player.sees('A recovery code has 28')
    await tryCode(recoveryCode.toLowerCase().replace(/(.{4})/g, '$1 - '))
    expect(await ledgerShows(player, 'Mr. Pike')).toBe(3)
    await player.tap('Ledger')
    await player.sees('The Drowned Chapel')
  })

  await step('what was kept secret is revealed from under the scene', async () => {
    await player.tap('GM', 'Bring something in', 'The Drowned Chapel', 'Reveal it', 'Close')
    await player.page.getByRole('region', { name: 'In the scene' }).getByText('The Drowned Chapel').waitFor()
  })
})

test('the same search finds every secret when sealing is turned off', async () => {
  const [careless, curious] = [await phone(), await phone()]
  await careless.page.evaluate(() => {
    crypto.subtle.encrypt = async (_how, _key, plain) => plain
  })
  const { leaks } = await playAndSnoop(careless, curious)
  expect(leaks).toEqual({ page: [], storage: SECRETS, wire: SECRETS })
})
