import * as Y from 'yjs'
import { oneShot } from '../../src/games/hmice/oneShot.ts'
import { PREGENS } from '../../src/games/hmice/pregens.ts'
import { startSession as startTale } from '../../src/games/hmice/rules/calendar.ts'
import { bringOn } from '../../src/games/hmice/rules/foes.ts'
import { makeMouse } from '../../src/games/hmice/rules/making.ts'
import { writeLore } from '../../src/games/hmice/rules/writing.ts'
import { startSession } from '../../src/games/town/rules/calendar.ts'
import { rollCharacter } from '../../src/games/town/rules/character.ts'
import { give } from '../../src/games/town/rules/creep.ts'
import { prepare, writeNote } from '../../src/games/town/rules/ledger.ts'
import { setScene } from '../../src/games/town/rules/scene.ts'
import { nameThing } from '../../src/games/town/rules/things.ts'
import { goodScene } from '../../src/games/town/rules/ties.ts'
import { showing } from '../../src/journal/dice.ts'
import { Books } from '../../src/table/books.ts'
import { admit, found } from '../../src/table/charter.ts'
import { asNewcomer, newIdentity } from '../../src/table/founding.ts'
import { newRecoveryCode } from '../../src/table/recoveryCode.ts'
import { ledgerKeyFrom } from '../../src/table/sealing.ts'
import { Words } from '../../src/table/words.ts'

const TABLE = 'The long autumn of Saint Agnes under the Water'
const PLAYERS =
  'Alexandra Okonkwo-Reyes, Bo, Christopher van der Meer, Dolores, Eun-ji, Francisco de la Cruz, Gus, Henriettaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, Ibrahim, Jo, Katarzyna, Little Tom'.split(
    ', ',
  )
const WHAT = ['keeper', 'cellar', 'lantern', 'widow', 'orchard', 'diary', 'twin', 'chapel', 'key']
const WHERE = [
  'Elm Street',
  'the mill',
  'the drowned school on Harrow Hill',
  'the fair',
  'Route 9',
  'the dam',
  'the old county asylum',
  'the pier',
]

/** A real table of twelve players with long names, in the form that `install` takes. */
async function crowded(game, fill) {
  const identities = await Promise.all(['gm', ...PLAYERS].map(newIdentity))
  const [gm, ...players] = identities
  const [doc, code] = [new Y.Doc(), await newRecoveryCode()]
  const books = new Books(doc, gm.member)
  await books.openLedger([code])
  async function play(ruling, by = gm.member) {
    const { refused } = await books.act(by, () => ruling)
    if (refused) throw new Error(`The crowd was refused: ${refused}`)
  }
  await play(found({ game, name: TABLE, ledger: (await ledgerKeyFrom(code)).name }, asNewcomer(gm)))
  for (const player of players) await play(admit(asNewcomer(player)))
  const party = players.map(({ member }, n) => ({ who: `who${n}`, player: member }))
  for (const [n, { who }] of party.entries()) new Words(doc).setField(who, 'name', PLAYERS[n])
  await fill(play, books.journal, books.ledger.peek().journal, party)

  const table = `crowded${game}`
  const seats = identities.map((identity) => ({
    format: 1,
    table,
    ...identity,
    secret: { epoch: 1, key: 'A'.repeat(43) },
    recoveryCodes: identity === gm ? [code] : [],
    codeWrittenDown: true,
    label: { game, name: TABLE },
    openedAt: 1,
  }))
  return { table, seats, chunks: [Y.encodeStateAsUpdate(doc)] }
}

export const crowdedTown = await crowded('town', async (play, town, ledger, party) => {
  await play(startSession(town))
  for (const each of party) await play(rollCharacter(town, each, showing(6, 5, 6)), each.player)
  const names = WHERE.flatMap((where) => WHAT.map((what) => `The ${what} of ${where}`))
  for (const [n, name] of names.entries()) {
    const [thing, kind] = [`thing${n}`, ['person', 'place', 'item'][n % 3]]
    const { who, player } = party[n % party.length]
    const secret = n >= 64
    await play((secret ? prepare : nameThing)({ id: thing, name, kind }))
    await play(writeNote({ town, ledger }, { thing, note: 'It was here before the town was.' }))
    if (secret) continue
    if (n % 5 < 2) await play(give(town, { who, thing }), player)
    if (kind === 'person') await play(goodScene(town, { who, thing }, showing(3)), player)
    if (n < 18 || n > 24) await play(setScene(town, { thing, inScene: false }))
  }
})

export const crowdedTale = await crowded('hmice', async (play, tale, ledger, party) => {
  await play(startTale(tale))
  for (const [n, each] of party.entries())
    await play(makeMouse(tale, { ...each, build: PREGENS[(n + 2) % PREGENS.length].build }), each.player)
  for (const [n, entry] of oneShot().entries()) {
    await play(writeLore({ tale, ledger }, `lore${n}`, entry))
    if (entry.kind === 'creature' && n % 2) await play(bringOn({ band: `band${n}`, card: entry, count: 6 }))
  }
})

/** A seat whose table has yet to arrive. */
export const stillToCome = {
  table: 'coming',
  seats: [{ ...crowdedTown.seats[1], table: 'coming', label: undefined }],
  chunks: [],
}
