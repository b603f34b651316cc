// Tables in the thick of things, for a table screen to show.
import * as Y from 'yjs'
import { bestiary } from '../../src/games/hmice/oneShot.ts'
import { PREGENS } from '../../src/games/hmice/pregens.ts'
import { check } from '../../src/games/hmice/rules/checks.ts'
import { bringOn } from '../../src/games/hmice/rules/foes.ts'
import { makeMouse } from '../../src/games/hmice/rules/making.ts'
import { startScene } from '../../src/games/hmice/rules/scenes.ts'
import { endTurn, passTurn } from '../../src/games/hmice/rules/turns.ts'
import { beginCasting } from '../../src/games/town/rules/casting.ts'
import { rollCharacter } from '../../src/games/town/rules/character.ts'
import { correct } from '../../src/games/town/rules/corrections.ts'
import { spawn } from '../../src/games/town/rules/creatures.ts'
import { lose } from '../../src/games/town/rules/grief.ts'
import { nameThing } from '../../src/games/town/rules/things.ts'
import { admit, found } from '../../src/table/charter.ts'
import { Words } from '../../src/table/words.ts'
import { install } from '../bench/campaign.ts'
import { Camp } from '../hmice/desk.ts'
import { faces } from '../rules/desk.ts'

const NAMES = 'Maya,Theo,June,Bartholomew Ashgrove-Pym,Inès,Kit,Oluwaseun,Wren,Pia,Dov,Marguerite,Sol'.split(
  ',',
)
const THINGS =
  'The old mill,Mrs. Alder,The well,The caretaker,A brass key,The drowned chapel,Dr. Voss,The doll'

function seat(game, size, make) {
  const camp = new Camp()
  camp.play(found({ game, name: 'Harrow Falls', ledger: 'ledger' }, { id: 'gm', publicKey: '' }))
  camp.play(admit({ id: 'tv', publicKey: '' }))
  for (const [n, who] of NAMES.slice(0, size).entries()) camp.play(make(camp.tale, { who, player: 'gm' }, n))
  return camp
}

/** Characters' ids are their names. With a crowd, Mrs. Alder is being grieved and a ritual is under way. */
export function townStage(size, crowd) {
  const desk = seat('town', size, (town, seated, n) =>
    rollCharacter(town, seated, faces(1 + (n % 6), 6 - (n % 5), 1 + ((n * 2) % 6))),
  )
  const { town } = desk
  if (!crowd) return desk
  for (const [n, name] of THINGS.split(',').entries())
    desk.play(nameThing({ id: `t${n}`, name, kind: ['place', 'person', 'item'][n % 3] }))
  for (const [account, to] of [
    ['creep:t0', 40],
    ['ties:t1', 5],
    ['ties:t7', 2],
  ])
    desk.play(correct(desk, { account, to, reason: 'So' }))
  for (const name of ['The choir', 'The pale dog', 'Moths', 'The tall man']) {
    const traits = { id: name, thing: 't0', name, kind: 'sd', dice: 1, copies: 2, nearLair: true }
    desk.play(spawn(desk, traits, () => 4))
  }
  desk.play(lose(town, { thing: 't1', fate: 'dead' }))
  desk.play({
    open: { deed: { kind: 'old' }, facts: [['ritual', 'salt', { who: 'Maya', name: 'The ring of salt' }]] },
  })
  desk.play(beginCasting(town, { who: 'Maya', ritual: 'salt' }, faces(3)))
  return desk
}

/** With a crowd, it is the mice's turn, Maya has acted, and every fourth mouse from Theo on is dying. */
export function mouseStage(size, crowd) {
  const camp = seat('hmice', size, (tale, seated) => makeMouse(tale, { ...seated, build: PREGENS[1].build }))
  const { tale } = camp
  if (!crowd) return camp
  camp.play(startScene(tale, { name: 'The pitched defence of the pumpkin' }))
  for (let n = 0; n < 11; n++)
    camp.play(bringOn({ band: `b${n}`, count: 1 + (n % 4), card: bestiary()[n % bestiary().length] }))
  camp.play(passTurn(tale, 'mice'))
  for (const who of NAMES.slice(0, size).filter((_, n) => n % 4 === 1)) camp.fell(who, 13, 1)
  camp.play(endTurn(tale, 'Maya'))
  camp.roll(check, 'Maya', { stat: 'agility' }, 5, 4)
  return camp
}

export function documentOf({ town }) {
  const doc = new Y.Doc()
  doc.getArray('journal/gm/page').push(town.lines.map(({ text }) => text))
  for (const name of NAMES) new Words(doc).setField(name, 'name', name)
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
