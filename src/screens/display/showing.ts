import * as v from 'valibot'
import { counts } from '../../journal/line.ts'
import type { Sitting, Telling } from '../game.ts'
import { characterName } from '../names.ts'
import { tell } from '../telling.ts'
import type { Stage, Stagehand } from './stagehand.ts'

// Fewer than a checkpoint keeps, so that a reload changes nothing.
const LINES_SEARCHED = 100

const Rolled = v.object({ dice: v.pipe(v.array(v.number()), v.nonEmpty()) })

export interface Showing extends Stage {
  roll?: Pick<Telling, 'says' | 'dice'>
}

/** All that the table screen shows. */
export function showing(sitting: Sitting, stagehand: Stagehand): Showing {
  const { table } = sitting
  const stage = stagehand(table.journal, (who) => characterName(table, who))
  const line = table.journal.lines
    .slice(-LINES_SEARCHED)
    .findLast((each) => counts(each) && v.is(Rolled, each.entry.deed))
  if (!line) return stage
  const { says, dice } = tell(sitting, line)
  return { ...stage, roll: { says, dice } }
}
