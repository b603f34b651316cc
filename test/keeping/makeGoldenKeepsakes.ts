// Writes a small golden backup of each game with what the large ones lack: portraits, lines and veils,
// a table screen and an unsealed ledger. Those of a released format are never made again.
import 'fake-indexeddb/auto'
import { writeFileSync } from 'node:fs'
import { PREGENS } from '../../src/games/hmice/pregens.ts'
import { makeMouse } from '../../src/games/hmice/rules/making.ts'
import { unsealLore } from '../../src/games/hmice/rules/unsealing.ts'
import { writeLore } from '../../src/games/hmice/rules/writing.ts'
import { begin } from '../../src/games/hmice/staging.ts'
import { stagePractice } from '../../src/games/town/practice.ts'
import { spawn } from '../../src/games/town/rules/creatures.ts'
import { unsealLedger } from '../../src/games/town/rules/disclosing.ts'
import { triggerEvent } from '../../src/games/town/rules/events.ts'
import { grieve, lose, refundGrief } from '../../src/games/town/rules/grief.ts'
import { heal } from '../../src/games/town/rules/ties.ts'
import { knownThings } from '../../src/games/town/rules/town.ts'
import { showing } from '../../src/journal/dice.ts'
import { characters } from '../../src/rules/party.ts'
import { text } from '../../src/screens/text/keeping.ts'
import { STORED_FORMAT } from '../../src/storage/seats.ts'
import { writeBackup } from '../../src/table/backup.ts'
import { addBoundary, removeBoundary } from '../../src/table/boundaries.ts'
import { becomeDisplay } from '../../src/table/display.ts'
import { foundTable } from '../../src/table/founding.ts'
import { removePortrait, setPortrait } from '../../src/table/portraits.ts'
import { hollowJpeg, segment } from '../support/jpegs.ts'
import { joined, meet } from '../table/phones.ts'

// A whole picture, plain grey: each of its 576 blocks is two bits, from tables of one code each.
const oneCode = (table) => segment(0xc4, [table, 1], Buffer.alloc(16))
const GREY = hollowJpeg(
  192,
  [...Buffer.alloc(144), 0xff, 0xd9],
  segment(0xdb, [0], Buffer.alloc(64, 1)),
  oneCode(0x00),
  oneCode(0x10),
)

async function play(table, ...rulings) {
  for (const ruling of rulings) {
    const { refused } = await table.act(() => ruling)
    if (refused) throw new Error(`${JSON.stringify(ruling)} was refused: ${refused}`)
  }
}

async function playTown(table) {
  await stagePractice(table)
  await table.changeSeat({ actingAs: undefined })
  const gm = { town: table.journal, ledger: table.ledger }
  const { town } = gm
  const [who] = characters(town).keys()
  const [, , librarian, mill] = knownThings(town).map(({ id }) => id)

  // Decided before the loss and entered after it, as by a phone that was apart.
  const visit = heal(town, { who, thing: librarian, track: 'hp', points: 1 })
  await play(table, lose(town, { thing: librarian, fate: 'mad' }))
  await play(table, grieve(town, { who, points: 3 }), visit)
  await play(table, refundGrief(town, librarian))

  const flood = { id: 'flood', thing: mill, track: 'sp', dice: 1, said: 'The wheel turns backwards.' }
  await play(table, triggerEvent(gm, flood, showing(2)))
  const dog = { id: 'dog', thing: mill, name: 'The wet dog', kind: 'hd', dice: 1, copies: 1, hidden: true }
  await play(table, spawn(gm, dog, showing(5)))
  await play(table, ...unsealLedger(gm))
}

async function playMice(table) {
  await begin(table)
  const gm = { tale: table.journal, ledger: table.ledger }
  for (const { id, build } of PREGENS.slice(0, 2))
    await play(table, makeMouse(gm.tale, { who: id, player: table.me.value, build, pregen: id }))
  const stats = { agility: 3, brawn: 4, cleverness: 1, perception: 4, magic: -1 }
  const cast = [{ name: 'The owl', count: 1 }]
  for (const [id, lore] of Object.entries({
    barn: { kind: 'scene', name: 'The barn', text: 'Rafters, and a hush.', notes: 'A trap.', cast },
    pact: { kind: 'rite', name: 'The pact', text: 'Three lives.', notes: 'One would do.' },
    owl: { kind: 'creature', name: 'The owl', text: 'No sound at all.', stats, hp: 20, armour: 1 },
  }))
    await play(table, writeLore(gm, id, lore))
  await play(table, ...unsealLore(gm, ['scene', 'notes']), ...unsealLore(gm, ['rite', 'creature']))
}

for (const [game, name, playIt] of [
  ['town', 'Millbrook', playTown],
  ['hmice', 'The Old Barn', playMice],
]) {
  const table = await foundTable(game, name)
  await playIt(table)

  const [kept, dropped] = characters(table.journal).keys()
  for (const who of [kept, dropped]) setPortrait(table, who, GREY, () => true)
  removePortrait(table, dropped)

  const lifted = { kind: 'line', about: 'Clowns', common: false }
  addBoundary(table, { kind: 'line', about: 'spiders', common: true })
  addBoundary(table, { kind: 'veil', about: 'Deep water 🌊', common: false })
  addBoundary(table, lifted)
  removeBoundary(table, lifted)

  const screen = await joined(table)
  await becomeDisplay(screen)
  await meet(table, screen)

  const backup = await writeBackup(table, text.backup.preface(name, new Date()))
  writeFileSync(`test/golden/${game}-keepsakes-${STORED_FORMAT}.txt`, backup, { flag: 'wx' })
  console.log(`The recovery code of ${name} is ${table.seat.value.recoveryCodes.at(-1)}`)
}
process.exit()
