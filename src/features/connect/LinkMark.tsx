import type { VNode } from 'preact'
import { typingState } from '#core/content/sealedText.ts'
import type { Saving } from '#core/storage/docPersistence.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { networkOf } from '#net/network.ts'
import { type Delivery, deliveries } from '#play/delivery.ts'
import { useTableContext } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'

export const Lamp = ({ link, arrived }: Omit<Delivery, 'member'>): VNode => (
  <i class="lamp" data-link={link} data-arrived={arrived} />
)

/** The worse of two states: that of the document, and that of notes which are typed but not sealed yet. */
function savingOf(table: Table): Saving {
  const states = [table.persistence.state.value, typingState(table)]
  return (['failed', 'saving'] as const).find((state) => states.includes(state)) ?? 'saved'
}

function summary(table: Table, others: Delivery[]): string {
  const saving = savingOf(table)
  if (saving !== 'saved') return t(`sync-${saving}`)
  if (others.length === 0) return t('sync-saved')
  const linked = others.filter(({ link }) => link === 'linked')
  if (linked.length === 0)
    return t(networkOf(table).meetingPoint.hasMine.value ? 'sync-relayed' : 'sync-alone')
  const reached = others.filter(({ arrived }) => arrived).length
  if (reached === others.length) return t('sync-arrived')
  return linked.every(({ arrived }) => arrived)
    ? t('sync-some', { reached, all: others.length })
    : t('sync-sending')
}

/** One lamp for each other phone, and a summary of how far this phone's last action has got. */
export function LinkMark(): VNode {
  const { table } = useTableContext()
  const others = table.membership.value.practice ? [] : deliveries(table)
  const alone = others.length > 0 && others.every(({ link }) => link !== 'linked')
  // At the start of an evening the GM shows a code, and the players scan it.
  const relink = table.isGm.value ? ['link'] : ['link', 'again']
  return (
    <a class="mark" href={tableHref(table.id, ...(alone ? relink : ['table']))} data-saving={savingOf(table)}>
      <span class="lamps">
        {others.map((other) => (
          <Lamp key={other.member} {...other} />
        ))}
      </span>
      {summary(table, others)}
    </a>
  )
}
