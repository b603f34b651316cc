// Tables in the thick of things, for a table screen to show.
import * as Y from 'yjs'
import { admit, tableCreated } from '#core/table/tableMeta.ts'
import { TableTexts } from '#core/table/tableTexts.ts'
import { bestiary } from '#games/hmice/content/oneShot.ts'
import { PREGENS } from '#games/hmice/content/pregens.ts'
import { makeMouse } from '#games/hmice/rules/building.ts'
import { startScene } from '#games/hmice/rules/calendar.ts'
import { check } from '#games/hmice/rules/checks.ts'
import { bringOn } from '#games/hmice/rules/foes.ts'
import { endTurn, passTurn } from '#games/hmice/rules/turns.ts'
import { beginCasting } from '#games/town/rules/casting.ts'
import { rollCharacter } from '#games/town/rules/character.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { spawn } from '#games/town/rules/creatures.ts'
import { lose } from '#games/town/rules/grief.ts'
import { nameThing } from '#games/town/rules/things.ts'
import { install } from '../bench/campaign.ts'
import { MouseReplica } from '../games/hmice/replica.ts'
import { faces } from '../games/town/replica.ts'

const NAMES = 'Maya,Theo,June,Bartholomew Ashgrove-Pym,Inès,Kit,Oluwaseun,Wren,Pia,Dov,Marguerite,Sol'.split(
  ',',
)
const THINGS =
  'The old mill,Mrs. Alder,The well,The caretaker,A brass key,The drowned chapel,Dr. Voss,The doll'

function seat(game, size, make) {
  const replica = new MouseReplica()
  replica.play(tableCreated({ game, name: 'Harrow Falls', ledger: 'ledger' }, { id: 'gm', publicKey: '' }))
  replica.play(admit({ id: 'tv', publicKey: '' }))
  for (const [n, who] of NAMES.slice(0, size).entries())
    replica.play(make(replica.journal, { who, player: 'gm' }, n))
  return replica
}

/** Characters' ids are their names. With a crowd, Mrs. Alder is being grieved and a ritual is under way. */
export function townStage(size, crowd) {
  const replica = seat('town', size, (journal, seated, n) =>
    rollCharacter(journal, seated, faces(1 + (n % 6), 6 - (n % 5), 1 + ((n * 2) % 6))),
  )
  const { journal } = replica
  if (!crowd) return replica
  for (const [n, name] of THINGS.split(',').entries())
    replica.play(nameThing({ id: `t${n}`, name, kind: ['place', 'person', 'item'][n % 3] }))
  for (const [account, to] of [
    ['creep:t0', 40],
    ['ties:t1', 5],
    ['ties:t7', 2],
  ])
    replica.play(correct(replica, { account, to, reason: 'So' }))
  for (const name of ['The choir', 'The pale dog', 'Moths', 'The tall man']) {
    const traits = { id: name, thing: 't0', name, kind: 'sd', dice: 1, copies: 2, nearLair: true }
    replica.play(spawn(replica, traits, () => 4))
  }
  replica.play(lose(journal, { thing: 't1', fate: 'dead' }))
  replica.play({
    open: { event: { kind: 'old' }, facts: [['ritual', 'salt', { who: 'Maya', name: 'The ring of salt' }]] },
  })
  replica.play(beginCasting(journal, { who: 'Maya', ritual: 'salt' }, faces(3)))
  return replica
}

/** With a crowd, it is the mice's turn, Maya has acted, and every fourth mouse from Theo on is dying. */
export function mouseStage(size, crowd) {
  const replica = seat('hmice', size, (journal, seated) =>
    makeMouse(journal, { ...seated, build: PREGENS[1].build }),
  )
  const { journal } = replica
  if (!crowd) return replica
  replica.play(startScene({ journal }, { name: 'The pitched defence of the pumpkin' }))
  for (let n = 0; n < 11; n++)
    replica.play(bringOn({ band: `b${n}`, count: 1 + (n % 4), card: bestiary()[n % 8] }))
  replica.play(passTurn(journal, 'mice'))
  for (const who of NAMES.slice(0, size).filter((_, n) => n % 4 === 1)) replica.fell(who, 13, 1)
  replica.play(endTurn(journal, 'Maya'))
  replica.roll(check, 'Maya', { stat: 'agility' }, 5, 4)
  return replica
}

export function documentOf({ journal }) {
  const doc = new Y.Doc()
  doc.getArray('journal/gm/page').push(journal.entries.map(({ text }) => text))
  for (const name of NAMES) new TableTexts(doc).setField(name, 'name', name)
  return doc
}

/** Gives a device a seat at this document, as its table screen, and opens it. */
export async function showOn(device, doc, table) {
  const seat = {
    format: 1,
    table,
    member: 'tv',
    deviceKeys: { public: '', private: '' },
    secret: { epoch: 1, key: 'A'.repeat(43) },
    recoveryCodes: [],
    display: true,
    openedAt: 1,
  }
  await install(device, { table, chunks: [Y.encodeStateAsUpdate(doc)] }, seat)
  await device.page.goto('about:blank')
  await device.page.goto(`${device.url}#/t/${table}`)
  await device.page.locator('.board').waitFor()
  await device.page.evaluate(() => document.fonts.ready)
}
