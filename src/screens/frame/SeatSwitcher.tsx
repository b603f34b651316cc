import type { VNode } from 'preact'
import { Choice } from '../../ui/controls.tsx'
import { go } from '../../ui/route.ts'
import { useSitting } from '../game.ts'
import { memberName } from '../names.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/index.ts'
import { text as tables } from '../text/tables.ts'

/** At a practice table one device is everyone's phone in turn. */
export function SeatSwitcher(): VNode {
  const sitting = useSitting()
  const { table, game } = sitting
  async function sitAs(member: string): Promise<void> {
    await table.changeSeat({ actingAs: member })
    go(tableHref(table.id), 'replace')
  }
  return (
    <aside class="practice" aria-label={tables.tables.practice}>
      <Choice
        label={tables.table.seats}
        options={[...table.members.value.keys()]}
        chosen={table.me.value}
        name={(member) =>
          table.members.value.get(member)?.gm ? text.people.gmShort : memberName(sitting, member)
        }
        onChoose={sitAs}
      />
      {game.Coach && <game.Coach />}
    </aside>
  )
}
