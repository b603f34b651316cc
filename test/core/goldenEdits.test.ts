// Backups whose sealed notes were typed as edits. These files and values never change.
import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { unlockWithCode } from '#core/access/lock.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { preparedScenes } from '#core/rules/story/scenes.ts'
import { secretsOf } from '#games/town/rules/ledger.ts'

async function ledgerIn(name, code) {
  const file = new Blob([readFileSync(new URL(`../golden/${name}`, import.meta.url))])
  const table = await importBundle(await readTableFile(file))
  expect(await unlockWithCode(table, code)).toBeUndefined()
  return table.ledger
}

test('a town keeps a private note that was written whole and then typed in', async () => {
  const ledger = await ledgerIn('town-edits-1.txt', '2W4FM569DPB4X0WD9VSRCQZVAH8G')
  expect(secretsOf({ ledger }, 'mill')).toMatchObject({
    note: 'A broken wheel turns at noon 🕯.',
    alias: 'a mouth',
  })
})

test('a tale keeps a scene that was rewritten and renamed', async () => {
  expect(preparedScenes(await ledgerIn('hmice-edits-1.txt', 'XTBXRJEZK8QZEGMWB0RD1WJ5TDFG'))).toMatchObject([
    { id: 'ford', session: 1, name: 'The weir', text: 'Cold rain.', notes: 'An old owl.', cast: [] },
  ])
})
