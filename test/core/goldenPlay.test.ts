// Awards, merges, attacks and unsealed pages as version 0.3.0 stores them. These files and numbers never change.
import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { unlockWithCode } from '#core/access/lock.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { TableEvent } from '#core/table/tableMeta.ts'
import { everythingDue } from '#games/hmice/rules/dues.ts'
import { hmiceEvents } from '#games/hmice/rules/events.ts'
import { recapView as mice } from '#games/hmice/views/recap.ts'
import { heldXp, unpaidFeats } from '#games/town/rules/awards.ts'
import { townEvents } from '#games/town/rules/events.ts'
import { xpOf } from '#games/town/rules/levels.ts'
import { knownThings } from '#games/town/rules/things.ts'
import { tallyClaims } from '#games/town/rules/xpClaims.ts'
import { recapView as town } from '#games/town/views/recap.ts'

async function restored(name, code, GameEvent) {
  const file = readFileSync(new URL(`../golden/${name}`, import.meta.url))
  const table = await importBundle(await readTableFile(new Blob([file])))
  await unlockWithCode(table, code)
  const events = [...table.journal.entries, ...table.ledger.entries].map((entry) => entry.event)
  expect(events.filter((event) => !v.is(GameEvent, event) && !v.is(TableEvent, event))).toEqual([])
  return table
}

test('a town opens to the same XP, with the same feats paid and nothing to recount', async () => {
  const { journal, ledger } = await restored(
    'town-play-1.txt',
    'HR5SX6Z3WQF114C509XVEC80V650',
    townEvents.schema,
  )
  const gm = { journal, ledger }
  const { counts, owed } = tallyClaims(gm)
  expect({
    xp: xpOf(journal),
    held: heldXp(gm),
    claimed: counts.size,
    owed: owed.size,
    unpaid: unpaidFeats(gm, 'sighting').length,
    things: knownThings(journal).length,
    unsealed: town.isUnsealed(journal),
  }).toEqual({ xp: 13_500, held: 100, claimed: 18, owed: 0, unpaid: 6, things: 12, unsealed: true })
})

test('a tale opens with the same steps due, and the same ones ended', async () => {
  const { journal } = await restored('hmice-play-1.txt', 'XC6RY9SVKMBEBT057AEE5XXAVKC0', hmiceEvents.schema)
  expect({
    due: everythingDue(journal).map(({ due }) => due.kind),
    unanswered: journal.poolsUnder('due:').length,
    unsealed: mice.isUnsealed(journal),
  }).toEqual({ due: ['dodge', 'damage', 'catchUp'], unanswered: 11, unsealed: true })
})
