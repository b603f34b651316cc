import { test, vi } from 'vitest'
import { game as hmice } from '#games/hmice/index.ts'
import { recapView as mouseChronicler } from '#games/hmice/views/recap.ts'
import { game } from '#games/town/index.ts'
import { recapView } from '#games/town/views/recap.ts'
import { fatesKeepTheirOrder, MOUSE_FATES, TOWN_FATES } from './fatesInOrder.ts'
import { seeds } from './length.ts'
import { HMICE } from './mice.ts'
import { TOWN } from './moves.ts'
import { simulate } from './run.ts'
import { amountsAreWhatMoved, MOUSE_AMOUNTS, TOWN_AMOUNTS } from './trueAmounts.ts'

// The mice's names come from a module that also has hooks, which expect a browser.
vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' })
  vi.stubGlobal('addEventListener', () => undefined)
})

test.each([
  ['Creepy Town', TOWN, { game, recapView }, TOWN_AMOUNTS, TOWN_FATES],
  ['HMice', HMICE, { game: hmice, recapView: mouseChronicler }, MOUSE_AMOUNTS, MOUSE_FATES],
])(
  'after evenings of %s on a bad network, each amount in the history is what moved, and recaps keep each fate in order',
  { timeout: 300_000 },
  async (_, game, views, amounts, fates) => {
    const checks = [amountsAreWhatMoved(views.game, amounts), fatesKeepTheirOrder(views, fates)]
    // These read the whole evening, so they run at its end, on the GM's phones.
    const invariants = checks.map((check) => (phone) => phone.settled && phone.ledger && check(phone))
    for (const seed of seeds(2, 40)) await simulate(seed, { game: { ...game, invariants } })
  },
)
