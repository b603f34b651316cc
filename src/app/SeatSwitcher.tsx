import type { VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { memberName } from '#play/names.ts'
import { tableHref } from '#play/paths.ts'
import { Choice } from '#ui/controls.tsx'
import { go } from '#ui/route.ts'

/** At a practice table one device is everyone's phone in turn. */
export function SeatSwitcher(): VNode {
  const context = useTableContext()
  const { table, game } = context
  async function sitAs(member: string): Promise<void> {
    await table.changeMembership({ actingAs: member })
    go(tableHref(table.id), 'replace')
  }
  return (
    <aside class="practice" aria-label={t('tables-practice')}>
      <Choice
        label={t('table-seats')}
        options={[...table.members.value.keys()]}
        chosen={table.me.value}
        name={(member) =>
          table.members.value.get(member)?.gm ? t('people-gmShort') : memberName(context, member)
        }
        onChoose={sitAs}
      />
      {game.Coach && <game.Coach />}
    </aside>
  )
}
