import * as v from 'valibot'
import { isRefusal } from '../../../journal/action.ts'
import type { Line } from '../../../journal/line.ts'
import type { Sitting, Telling } from '../../../screens/game.ts'
import { perform } from '../../../screens/perform.ts'
import type { Table } from '../../../table/table.ts'
import { handBack } from '../rules/creep.ts'
import { TownDeed } from '../rules/deeds.ts'
import { canUndo, consequencesOfUndoing } from '../rules/undoing.ts'
import type { Names } from '../text/en.ts'
import { text } from '../text/index.ts'
import { namesAt, playedBy } from './names.ts'

export const deedOf = ({ entry: { deed } }: Line): TownDeed | undefined =>
  v.is(TownDeed, deed) ? deed : undefined

export function tellDeed(sitting: Sitting, line: Line): Telling | undefined {
  const deed = deedOf(line)
  if (!deed) return undefined
  const sentence = text.deeds[deed.kind] as (deed: TownDeed, names: Names) => string
  return {
    says: sentence(deed, namesAt(sitting.table)),
    quote: 'said' in deed ? deed.said : undefined,
    dice: 'dice' in deed ? deed.dice : undefined,
    minor: deed.kind === 'note' || deed.kind === 'scene',
    heading: deed.kind === 'morning' || deed.kind === 'session',
    ...asNews(sitting, line, deed),
  }
}

function asNews(sitting: Sitting, { entry }: Line, deed: TownDeed): Pick<Telling, 'news' | 'offer'> {
  const { table } = sitting
  if (!('to' in deed) || !playedBy(table, table.me.value).some((mine) => [deed.to].flat().includes(mine)))
    return {}
  if (deed.kind === 'unsettle') return { news: text.news.unsettle(deed.points) }
  const from = namesAt(table).character(deed.who)
  if (deed.kind === 'handBack') return { news: text.news.handBack(from) }
  const rule = () => handBack(table.journal, entry.id)
  const offer = { label: text.news.handItBack, take: () => perform(sitting, rule, text.refusals) }
  return { news: text.news.handOff(from, deed.said), offer: isRefusal(rule()) ? undefined : offer }
}

/** The GM can undo for anyone. A player can undo their own play, and a locked GM's phone nothing. */
export function canUndoLine(table: Table, line: Line): boolean {
  const deed = deedOf(line)
  const allowed = table.isGm.value ? table.ledger !== undefined : line.entry.by === table.me.value
  // A half in the ledger has to be undone with it.
  const needsLedger = deed?.kind === 'grantXp' || deed?.kind === 'releaseXp'
  return (
    allowed &&
    deed !== undefined &&
    canUndo(table.journal, deed) &&
    (!needsLedger || table.ledger !== undefined)
  )
}

export function warningsFor(table: Table, line: Line): string[] {
  const names = namesAt(table)
  return consequencesOfUndoing(table.journal, line).map((result) => {
    if (result.kind === 'levelFalls') return text.undoing.levelFalls(result.level)
    const name = result.kind === 'strained' ? names.thing(result.about) : names.character(result.about)
    return text.undoing[result.kind](name, result.points)
  })
}
