// The small golden backups. Like the large ones, these files and values never change.
import 'fake-indexeddb/auto'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { unlockWithCode } from '#core/access/lock.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { boundariesAt } from '#core/content/boundaries.ts'
import { portraitOf } from '#core/content/portraits.ts'
import { characters } from '#core/rules/party.ts'
import { isDisplay, TableEvent } from '#core/table/tableMeta.ts'
import { hmiceEvents } from '#games/hmice/rules/events.ts'
import { unsealedLore } from '#games/hmice/rules/revealing.ts'
import { creepyEvents } from '#games/town/rules/creepyEvents.ts'
import { townEvents } from '#games/town/rules/events.ts'
import { tiesOf, trackOf } from '#games/town/rules/town.ts'
import { unsealedPages } from '#games/town/rules/unsealing.ts'
import { practiceBegan } from '#games/town/ui/Coach.tsx'

const restore = async (name) =>
  importBundle(await readTableFile(new Blob([readFileSync(new URL(`../golden/${name}`, import.meta.url))])))

const digestOf = (address) => address && createHash('sha256').update(address).digest('hex').slice(0, 16)

const keepsakesOf = (table) => ({
  portraits: [...characters(table.journal).keys()].slice(0, 2).map((who) => digestOf(portraitOf(table, who))),
  boundaries: boundariesAt(table).value.toSorted((a, b) => a.kind.localeCompare(b.kind)),
  screens: [...table.members.value.keys()].filter((member) => isDisplay(table.texts, member)).length,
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

/** The file's events from both journals, once the code has opened the ledger and every entry has been understood. */
async function eventsOf(table, code, EventSchema) {
  expect(await unlockWithCode(table, code)).toBeUndefined()
  const { journal, ledger } = table
  const restored = [...journal.entries, ...ledger.entries].filter((entry) => entry.by !== table.me.value)
  const events = restored.map((entry) => entry.event)
  expect(events.filter((event) => !v.is(EventSchema, event) && !v.is(TableEvent, event))).toEqual([])
  expect([journal.unreadable, ledger.unreadable]).toEqual([0, 0])
  return events
}

test('a town of format 1 keeps its portraits, lines and veils, table screen, refund and unsealed ledger', async () => {
  const table = await restore('town-keepsakes-1.txt')
  const journal = table.journal
  expect(keepsakesOf(table)).toEqual(KEEPSAKES)

  const pages = [...unsealedPages(journal).values()]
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
  expect(creepyEvents(journal).get('flood').said).toBe('The wheel turns backwards.')

  const events = await eventsOf(table, '2CY2NR239PFWP77JC82VNBZSE9WG', townEvents.schema)
  const refund = events.find(({ kind }) => kind === 'refund')
  const [maya] = characters(journal).keys()
  expect([refund.points, tiesOf(journal, refund.thing), trackOf(journal, 'sp', maya).now]).toEqual([1, 0, 2])
  expect([events.length, practiceBegan(journal)]).toEqual([44, 23])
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
  expect(await eventsOf(table, '2AAJ8FRZN6TWNMKXGQV9T1V6Z4SG', hmiceEvents.schema)).toHaveLength(11)
})
