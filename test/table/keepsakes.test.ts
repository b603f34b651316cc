// The small golden backups. Like the large ones, these files and values never change.
import 'fake-indexeddb/auto'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { MouseDeed } from '../../src/games/hmice/rules/deeds.ts'
import { unsealedLore } from '../../src/games/hmice/rules/unsealing.ts'
import { practiceBegan } from '../../src/games/town/practice.ts'
import { TownDeed } from '../../src/games/town/rules/deeds.ts'
import { unsealedPages } from '../../src/games/town/rules/disclosing.ts'
import { events } from '../../src/games/town/rules/saves.ts'
import { tiesOf, trackOf } from '../../src/games/town/rules/town.ts'
import { characters } from '../../src/rules/party.ts'
import { boundariesAt } from '../../src/table/boundaries.ts'
import { readTableFile, takeIn } from '../../src/table/bundle.ts'
import { isDisplay, TableDeed } from '../../src/table/charter.ts'
import { unlockWithCode } from '../../src/table/lock.ts'
import { portraitOf } from '../../src/table/portraits.ts'

const restore = async (name) =>
  takeIn(await readTableFile(new Blob([readFileSync(new URL(`../golden/${name}`, import.meta.url))])))

const digestOf = (address) => address && createHash('sha256').update(address).digest('hex').slice(0, 16)

const keepsakesOf = (table) => ({
  portraits: [...characters(table.journal).keys()].slice(0, 2).map((who) => digestOf(portraitOf(table, who))),
  boundaries: boundariesAt(table).value.toSorted((a, b) => a.kind.localeCompare(b.kind)),
  screens: [...table.members.value.keys()].filter((member) => isDisplay(table.words, member)).length,
})

// The second portrait and a third boundary were taken back.
const KEEPSAKES = {
  portraits: ['a2b5a5953092a42f', undefined],
  boundaries: [
    { kind: 'line', about: 'spiders', common: true },
    { kind: 'veil', about: 'Deep water 🌊', common: false },
  ],
  screens: 1,
}

/** The file's deeds from both books, once the code has opened the ledger and every line has been understood. */
async function deedsOf(table, code, GameDeed) {
  expect(await unlockWithCode(table, code)).toBeUndefined()
  const { journal, ledger } = table
  const restored = [...journal.lines, ...ledger.lines].filter(({ entry }) => entry.by !== table.me.value)
  const deeds = restored.map(({ entry }) => entry.deed)
  expect(deeds.filter((deed) => !v.is(GameDeed, deed) && !v.is(TableDeed, deed))).toEqual([])
  expect([journal.unreadable, ledger.unreadable]).toEqual([0, 0])
  return deeds
}

test('a town of format 1 keeps its portraits, lines and veils, table screen, refund and unsealed ledger', async () => {
  const table = await restore('town-keepsakes-1.txt')
  const town = table.journal
  expect(keepsakesOf(table)).toEqual(KEEPSAKES)

  const pages = [...unsealedPages(town).values()]
  expect(pages.map(({ name, holds, spent }) => [name, holds, spent])).toEqual([
    ['The dead radio', 1, 0],
    ['The caretaker', 1, 0],
    ['Mrs. Alder', 0, 0],
    ['The old mill', 0, 3],
    ['The well under the school', 0, 0],
  ])
  expect(pages[3]).toMatchObject({
    note: 'The wheel turns against the current.',
    events: ['flood'],
    creatures: ['The wet dog'],
  })
  expect(events(town).get('flood').said).toBe('The wheel turns backwards.')

  const deeds = await deedsOf(table, '2CY2NR239PFWP77JC82VNBZSE9WG', TownDeed)
  const refund = deeds.find(({ kind }) => kind === 'refund')
  const [maya] = characters(town).keys()
  expect([refund.points, tiesOf(town, refund.thing), trackOf(town, 'sp', maya).now]).toEqual([1, 0, 2])
  expect([deeds.length, practiceBegan(town)]).toEqual([44, 23])
})

test('a tale of format 1 keeps its portraits, lines and veils, table screen and unsealed pages', async () => {
  const table = await restore('hmice-keepsakes-1.txt')
  expect(keepsakesOf(table)).toEqual(KEEPSAKES)
  expect([...unsealedLore(table.journal).values()]).toEqual([
    {
      id: 'barn',
      json: { kind: 'scene', name: 'The barn', text: 'Rafters, and a hush.', notes: '', cast: [] },
      notes: 'A trap.',
    },
    { id: 'pact', json: { kind: 'rite', name: 'The pact', text: 'Three lives.', notes: '' } },
    {
      id: 'owl',
      json: {
        kind: 'creature',
        name: 'The owl',
        text: 'No sound at all.',
        side: 'foe',
        stats: { agility: 3, brawn: 4, cleverness: 1, perception: 4, magic: -1 },
        style: 'melee',
        hp: 20,
        armour: 1,
        venom: false,
      },
    },
  ])
  expect(await deedsOf(table, '2AAJ8FRZN6TWNMKXGQV9T1V6Z4SG', MouseDeed)).toHaveLength(11)
})
