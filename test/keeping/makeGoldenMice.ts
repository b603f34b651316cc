// Writes the golden backup of an HMice table for a new format. That of a released format is never made again.
import 'fake-indexeddb/auto'
import { writeFileSync } from 'node:fs'
import { stageOneShot } from '../../src/games/hmice/staging.ts'
import { text } from '../../src/screens/text/keeping.ts'
import { STORED_FORMAT } from '../../src/storage/seats.ts'
import { writeBackup } from '../../src/table/backup.ts'
import { foundTable } from '../../src/table/founding.ts'
import { HMICE } from '../simulation/mice.ts'
import { seeded } from '../support/random.ts'

const random = seeded(2)
const table = await foundTable('hmice', 'The Wild Pumpkin')
await stageOneShot(table)

function at(member) {
  const seen = HMICE.situation(table.books, member, random)
  return member === 'gm' ? seen : { ...seen, gm: { tale: seen.tale } }
}
for (const name of ['Ash', 'Burr', 'Clover']) {
  const { who, ruling } = HMICE.newCharacter(at(name))
  await table.act(
    () => ruling,
    () => table.words.setField(who, 'name', name),
  )
}
while (table.journal.lines.length < 800) {
  const move = HMICE.chooseMove(at(random.pick(['gm', 'gm', 'Ash', 'Burr', 'Clover'])))
  if (move) await table.act(() => move.ruling)
}

const backup = await writeBackup(table, text.backup.preface('The Wild Pumpkin', new Date()))
writeFileSync(`test/golden/hmice-${STORED_FORMAT}.txt`, backup, { flag: 'wx' })
console.log(`Its recovery code is ${table.seat.value.recoveryCodes.at(-1)}`)
process.exit()
