import * as Y from 'yjs'
import { newRecoveryCode } from '#core/crypto/recoveryCode.ts'
import { ledgerKeyFrom } from '#core/crypto/sealing.ts'
import { startSession as startTale } from '#core/rules/calendar.ts'
import { showing } from '#core/rules/dice.ts'
import { handoutFact } from '#core/rules/story/handouts.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import { asNewcomer, newIdentity } from '#core/table/membership.ts'
import { admit, tableCreated } from '#core/table/tableMeta.ts'
import { TableStore } from '#core/table/tableStore.ts'
import { TableTexts } from '#core/table/tableTexts.ts'
import { PREGENS } from '#games/hmice/content/pregens.ts'
import { makeMouse } from '#games/hmice/rules/building.ts'
import { bringOn } from '#games/hmice/rules/foes.ts'
import { startSession } from '#games/town/rules/calendar.ts'
import { rollCharacter } from '#games/town/rules/character.ts'
import { give } from '#games/town/rules/creep.ts'
import { prepare, writeNote } from '#games/town/rules/ledger.ts'
import { setScene } from '#games/town/rules/scene.ts'
import { nameThing } from '#games/town/rules/things.ts'
import { goodScene } from '#games/town/rules/ties.ts'
import { oneShotAsLore, writePage } from '../games/hmice/prep.ts'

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
async function crowded(game, fill, table = `crowded${game}`) {
  const identities = await Promise.all(['gm', ...PLAYERS].map(newIdentity))
  const [gm, ...players] = identities
  const [doc, code] = [new Y.Doc(), await newRecoveryCode()]
  const store = new TableStore(doc, gm.member)
  await store.openLedger([code])
  async function play(result, by = gm.member) {
    const { refused } = await store.act(by, () => result)
    if (refused) throw new Error(`The crowd was refused: ${refused}`)
  }
  await play(tableCreated({ game, name: TABLE, ledger: (await ledgerKeyFrom(code)).name }, asNewcomer(gm)))
  for (const player of players) await play(admit(asNewcomer(player)))
  const party = players.map(({ member }, n) => ({ who: `who${n}`, player: member }))
  for (const [n, { who }] of party.entries()) new TableTexts(doc).setField(who, 'name', PLAYERS[n])
  await fill(play, store.journal, store.ledger.peek().journal, party)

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

export const crowdedTown = await crowded('town', async (play, journal, ledger, party) => {
  await play(startSession(journal))
  for (const each of party) await play(rollCharacter(journal, each, showing(6, 5, 6)), each.player)
  const names = WHERE.flatMap((where) => WHAT.map((what) => `The ${what} of ${where}`))
  for (const [n, name] of names.entries()) {
    const [thing, kind] = [`thing${n}`, ['person', 'place', 'item'][n % 3]]
    const { who, player } = party[n % party.length]
    const secret = n >= 64
    await play((secret ? prepare : nameThing)({ id: thing, name, kind }))
    await play(writeNote({ journal, ledger }, { thing, note: 'It was here before the town was.' }))
    if (secret) continue
    if (n % 5 < 2) await play(give(journal, { who, thing }), player)
    if (kind === 'person') await play(goodScene(journal, { who, thing }, showing(3)), player)
    if (n < 18 || n > 24) await play(setScene(journal, { thing, inScene: false }))
  }
})

export const crowdedTale = await crowded('hmice', async (play, journal, ledger, party) => {
  await play(startTale(journal))
  for (const [n, each] of party.entries())
    await play(makeMouse(journal, { ...each, build: PREGENS[(n + 2) % PREGENS.length].build }), each.player)
  for (const [n, entry] of oneShotAsLore().entries()) {
    await play(writePage({ journal, ledger }, `lore${n}`, entry))
    if (entry.kind === 'creature' && entry.side !== 'load' && n % 2)
      await play(bringOn({ band: `band${n}`, card: entry, count: 6 }))
  }
})

const HANDOUTS = [
  {
    name: 'From Gran',
    style: 'letter',
    text: 'My dear,\n\nStay off the ice this year, whatever the others say. If someone calls you from the pond, it is not me.\n\nYour loving Gran',
  },
  {
    name: 'Seven saved at the dam',
    style: 'clipping',
    text: 'Seven children were led from the spillway on Friday, cold but unhurt.\n\nThe school says that only six were missing.',
  },
  { name: 'The class of 1961', style: 'picture', text: 'Count them.', picture: 'still.coming' },
]

/** Three players, and a handout of each style. */
export const townWithHandouts = await crowded(
  'town',
  async (play, journal, _, party) => {
    await play(startSession(journal))
    for (const each of [party[0], party[2], party[7]])
      await play(rollCharacter(journal, each, showing(6, 5, 1)), each.player)
    await play(
      changePrep(...HANDOUTS.map((each, order) => handoutFact({ id: `handout${order}`, order, ...each }))),
    )
  },
  'handouts',
)

/** A seat whose table has yet to arrive. */
export const stillToCome = {
  table: 'coming',
  seats: [{ ...crowdedTown.seats[1], table: 'coming', label: undefined }],
  chunks: [],
}
