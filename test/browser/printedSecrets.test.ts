import { beforeEach, expect, test } from 'vitest'
import { TableStore } from '#core/table/tableStore.ts'
import { playMouseTwin } from '../simulation/mouseTwins.ts'
import { playTwin, RECOVERY_CODE } from '../simulation/twins.ts'
import { phone } from '../support/browser.ts'
import type { Phone } from '../support/phone.ts'
import { printing } from '../support/printing.ts'

let viewer: Phone

beforeEach(async () => {
  viewer = await phone()
})

/** The party knows a ritual against a creature whose name only the ledger has. */
async function townTwin(seed, secretSeed, steps) {
  const twin = await playTwin(seed, secretSeed, steps)
  const store = new TableStore(twin.doc, 'gm')
  await store.openLedger([RECOVERY_CODE])
  const beast = { name: `The lurker ${secretSeed}`, kind: 'sd', dice: 1, copies: 1, harms: 'sp' }
  await store.act('gm', () => ({
    open: { event: { kind: 'other' }, facts: [['ritual', 'rite', { who: 'Ann', creature: 'lurker' }]] },
    sealed: { event: { kind: 'other' }, facts: [['beast', 'lurker', beast]] },
  }))
  return twin
}

const LOCKED = { lock: { salt: '', hash: '', locked: true } }

async function printedBy(doc, game, ...seat) {
  const open = await printing(viewer, doc, game, ...seat)
  const printed = {}
  for (const path of ['sheets', 'sheets/blank', 'rules', 'ledger']) {
    await open(path)
    printed[path] = await viewer.page.locator('.paper').innerHTML()
  }
  return { ...printed, offered: await viewer.read('.press .choice') }
}

test.each([
  ['town', townTwin, 'The ritual against Something'],
  ['hmice', playMouseTwin, 'Familiarities'],
])(
  '%s sheets and rules are the same whatever the secrets, and only an open ledger prints',
  async (game, play, words) => {
    const [one, other] = [(await play(3, 1, 120)).doc, (await play(3, 2, 120)).doc]
    const player = await printedBy(one, game, 'Ann')
    expect(player.sheets).toContain(words)
    expect(player.offered).toBe('Sheets Rules')
    expect(player.ledger).toBe(player.sheets)
    expect(await printedBy(other, game, 'gm', LOCKED)).toEqual(player)

    const gms = [await printedBy(one, game), await printedBy(other, game)]
    for (const gm of gms)
      expect(gm).toEqual({
        ...player,
        offered: 'Sheets Rules Ledger',
        ledger: expect.stringContaining('GM only'),
      })
    expect(gms[0].ledger).not.toBe(gms[1].ledger)
  },
)
