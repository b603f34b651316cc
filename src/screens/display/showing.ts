import * as v from 'valibot'
import { counts } from '../../journal/line.ts'
import type { Sitting, Telling } from '../game.ts'
import { tell } from '../history/telling.ts'
import { characterName } from '../names.ts'
import type { Stage, Stagehand } from './stagehand.ts'

// Fewer than a checkpoint keeps, so that a reload changes nothing.
const LINES_SEARCHED = 100

/** What came of a roll, in a game where one answers another. */
const Answer = v.object({ of: v.string() })

export interface Showing extends Stage {
  /** The last roll, and the latest that came after it. */
  roll?: Pick<Telling, 'says' | 'dice'>
}

/** All that the table screen shows. */
export function showing(sitting: Sitting, stagehand: Stagehand): Showing {
  const { table } = sitting
  const stage = stagehand(table.journal, (who) => characterName(table, who))
  const latest = table.journal.lines.slice(-LINES_SEARCHED).filter(counts).reverse()
  let since = ''
  for (const line of latest) {
    const { says, dice, heading, news, minor } = tell(sitting, line)
    if (dice?.length) return { ...stage, roll: { says: `${says} ${since}`.trim(), dice } }
    // A roll does not outlast its day, scene or session.
    if (heading && !minor) return { ...stage, roll: { says: since || says } }
    if (news || v.is(Answer, line.entry.deed)) since ||= says
  }
  return stage
}
