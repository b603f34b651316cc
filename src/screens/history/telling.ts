import * as v from 'valibot'
import { DEED_VERSION } from '../../journal/action.ts'
import type { Line } from '../../journal/line.ts'
import { isDisplay, TableDeed } from '../../table/charter.ts'
import type { Sitting, Telling } from '../game.ts'
import { memberName, playerName } from '../names.ts'
import { text } from '../text/telling.ts'

const Known = v.object({ v: v.literal(DEED_VERSION) })

export const lineOf = ({ table }: Sitting, id: string): Line | undefined =>
  table.journal.line(id) ?? table.ledger?.line(id)

/** Any line in words, including one from a newer release, whose points count all the same. */
export function tell(sitting: Sitting, line: Line): Telling {
  const { deed, by, undoes } = line.entry
  if (!v.is(Known, deed)) return { says: text.history.unknown }
  if (!v.is(TableDeed, deed))
    return sitting.game.narrator()?.tell(sitting, line) ?? { says: text.history.unknown }
  const name = memberName(sitting, by)
  switch (deed.kind) {
    case 'found':
      return { says: text.history.found }
    case 'rename':
      return { says: text.history.rename(deed.name) }
    case 'admit':
      return {
        says:
          by === deed.member
            ? text.history.came(name)
            : text.history.admit(name, memberName(sitting, deed.member)),
        minor: line.standing === 'duplicate' || isDisplay(sitting.table.words, deed.member),
      }
    case 'shutOut':
      return { says: text.history.shutOut(memberName(sitting, deed.member)) }
    case 'meetAt':
      return { says: text.history.meetAt }
    case 'recover':
      return { says: text.history.recover }
    case 'succession':
      return { says: text.history.succession(playerName(sitting.table, by))[deed.step] }
    case 'undo': {
      const target = lineOf(sitting, undoes?.[0] ?? '')
      const undone = target && !target.entry.undoes ? tell(sitting, target) : undefined
      const says = text.history.undo(name)
      // Dice are rolled in the open, so they are taken back in the open too.
      return { says, quote: undone?.says, news: undone?.dice?.length ? `${says} ${undone.says}` : undefined }
    }
  }
}
