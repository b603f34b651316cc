// Writes the golden database and backup of a new format. Those of a released format are never made again.
import 'fake-indexeddb/auto'
import { writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { entries, setMany } from 'idb-keyval'
import { pay } from '../../src/games/town/rules/awards.ts'
import { takeHarm } from '../../src/games/town/rules/character.ts'
import { corruptionDue, sacrifice } from '../../src/games/town/rules/corruption.ts'
import { unsealLedger } from '../../src/games/town/rules/disclosing.ts'
import { setTarget } from '../../src/games/town/rules/houseRules.ts'
import { discard, waveOff } from '../../src/games/town/rules/ledger.ts'
import { bringIn } from '../../src/games/town/rules/lists.ts'
import { merge } from '../../src/games/town/rules/merging.ts'
import * as party from '../../src/games/town/rules/party.ts'
import { clearScene } from '../../src/games/town/rules/scene.ts'
import { takeStock } from '../../src/games/town/rules/stocktaking.ts'
import { editThing, nameThing, removeThing } from '../../src/games/town/rules/things.ts'
import { undo } from '../../src/journal/action.ts'
import { endSession } from '../../src/rules/calendar.ts'
import { disclose } from '../../src/rules/disclosing.ts'
import { setHouseRule } from '../../src/rules/houseRules.ts'
import { characters } from '../../src/rules/party.ts'
import { text } from '../../src/screens/text/keeping.ts'
import { saveCheckpoints } from '../../src/storage/checkpoints.ts'
import { store } from '../../src/storage/database.ts'
import { addSeat, STORED_FORMAT } from '../../src/storage/seats.ts'
import { writeBackup } from '../../src/table/backup.ts'
import { rename } from '../../src/table/charter.ts'
import { Keyring } from '../../src/table/keyring.ts'
import { setPin, unlockWithCode } from '../../src/table/lock.ts'
import { meetAt } from '../../src/table/meeting.ts'
import { openTable } from '../../src/table/shelf.ts'
import { acceptTable, callOff, offerTable, resumeAsGm, takeOver } from '../../src/table/succession.ts'
import { playCampaign } from '../bench/campaign.ts'
import { meet } from '../table/phones.ts'

const { seats, chunks } = await playCampaign(1000, 3)

async function seated(seat, table) {
  await setMany(
    chunks.map((chunk, n) => [`chunk/${table}/${n}`, chunk]),
    store,
  )
  await addSeat({ ...seat, table })
  return openTable({ ...seat, table })
}
const [founder, heir, third] = [
  await seated(seats[0], 'founder'),
  await seated(seats[1], 'golden'),
  await seated(seats[2], 'third'),
]
const [code] = seats[0].recoveryCodes

await unlockWithCode(third, code)
await meet(founder, third)
await takeOver(third)
await meet(founder, third)
await resumeAsGm(founder, code)

// The kinds of entry that seeded play does not reach.
const gm = { town: founder.journal, ledger: founder.ledger }
const { town } = gm
const [ann, ben, cleo, dev] = characters(town).keys()
const thing = (id, name) => ({ id, name, kind: 'place', note: `A note on ${name}.` })
const all = (rulings) => rulings.map((ruling) => () => ruling)
for (const rule of [
  () => takeStock(gm, { things: { barn: -2 }, pool: 0 }),
  () => rename('Millbrook 灯'),
  () => meetAt(''),
  () => setHouseRule('sturdyStart', true),
  () => setTarget(15),
  () => undo(town.lines.at(-1).entry.id, town),
  () => setTarget(12),
  ...all(bringIn([thing('chapel', 'The Drowned Chapel'), thing('cave', 'The cave')], false)),
  () => discard(gm, 'cave'),
  ...all([thing('shed', 'The shed'), thing('hut', 'The hut')].map(nameThing)),
  () => editThing(town, thing('shed', 'The barn')),
  () => merge(gm, { thing: 'shed', into: 'barn' }),
  () => removeThing(town, 'hut'),
  () => clearScene(town),
  () => waveOff('distinct:barn:pike'),
  () => pay(gm, { reason: 'other', xp: 50 }, 'waiveXp'),
  () => disclose('The barn was always hungry.'),
  ...[true, false].map((away) => () => party.setAway(town, { who: ben, away })),
  () => party.catchUp(town, ben),
  () => party.seatEarlier(town, ben),
  () => party.standIn(town, { who: ben, member: seats[0].member }),
  () => party.claim(town, { who: ben, player: seats[2].member }),
  () => takeHarm(town, { who: cleo, track: 'hp', points: 8 }),
  () => sacrifice(town, { who: cleo, key: corruptionDue(town, cleo).key, heir: ann, track: 'hp' }),
  () => party.removeCharacter(town, dev),
  () => endSession(town),
  () => unsealLedger(gm)[0],
  callOff,
]) {
  const { refused } = await founder.act(rule)
  if (refused) throw new Error(`${rule} was refused: ${refused}`)
}
founder.words.setProse(ann, 'notes', 'Afraid of the barn. 🕯')
await new Keyring(founder).remove(founder.members.value.get(seats[4].member))
await offerTable(founder, founder.members.value.get(seats[1].member))
await meet(founder, heir)
await new Keyring(heir).settle()
await acceptTable(heir)
await heir.act(() => pay({ town: heir.journal, ledger: heir.ledger }, { reason: 'other', xp: 70 }, 'holdXp'))
await setPin(heir, '2468')
await heir.changeSeat({ lock: { ...heir.seat.value.lock, locked: true } })
await saveCheckpoints(heir.id, await heir.books.freshCheckpoints())
await heir.keeper.stored()

const stored = (await entries(store))
  .filter(([key]) => key.includes('/golden'))
  .map(([key, value]) => [
    key,
    value instanceof Uint8Array ? { bytes: Buffer.from(value).toString('base64') } : value,
  ])
const write = (name, contents) => writeFileSync(`test/golden/${name}`, contents, { flag: 'wx' })
write(`database-${STORED_FORMAT}.json.gz`, gzipSync(JSON.stringify(stored)))
write(`backup-${STORED_FORMAT}.txt`, await writeBackup(heir, text.backup.preface('Millbrook 灯', new Date())))
console.log(`Its recovery code is ${heir.seat.value.recoveryCodes.at(-1)}`)
process.exit()
