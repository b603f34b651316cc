import { checkRoomForPictures, storePicture } from '#core/attachments/pictures.ts'
import { type Action, isRefusal, newId, type Refusal, refuse } from '#core/journal/action.ts'
import {
  type AdventureShare,
  type BadImport,
  type ImportPlan,
  planImport,
} from '#core/rules/story/carrying.ts'
import type { Table } from '#core/table/table.ts'
import { type AdventureFile, withPictures } from './adventureFile.ts'

/** Plays them in order, and stops at the first that is refused. */
export async function playAll(table: Table, actions: Action[]): Promise<Refusal | undefined> {
  for (const action of actions) {
    const outcome = await table.act(() => action)
    if (isRefusal(outcome)) return outcome
  }
  return undefined
}

/** Adds what the table lacks of an adventure. */
export async function bringIn<Own>(
  table: Table,
  { adventure, pictures }: AdventureFile<Own>,
  share: AdventureShare<Own>,
): Promise<ImportPlan | BadImport | Refusal> {
  const plan = (stored: Map<string, string>): ImportPlan | BadImport | Refusal =>
    table.ledger
      ? planImport(
          { journal: table.journal, ledger: table.ledger },
          withPictures(adventure, stored),
          share,
          newId,
        )
      : refuse('locked')
  const stored = new Map([...pictures.keys()].map((name) => [name, name]))
  const trial = plan(stored)
  if ('refused' in trial) return trial
  const full = checkRoomForPictures(table, trial.pictures.length)
  if (full) return full
  for (const name of trial.pictures) {
    const outcome = await storePicture(table, pictures.get(name) as Uint8Array)
    if (isRefusal(outcome)) return outcome
    stored.set(name, outcome.picture)
  }
  const final = trial.pictures.length ? plan(stored) : trial
  return 'refused' in final ? final : ((await playAll(table, final.actions)) ?? final)
}
