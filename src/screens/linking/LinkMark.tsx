import type { VNode } from 'preact'
import type { Table } from '../../table/table.ts'
import { useSitting } from '../game.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/index.ts'
import { type Delivery, deliveries } from './delivery.ts'

export const Lamp = ({ link, arrived }: Omit<Delivery, 'member'>): VNode => (
  <i class="lamp" data-link={link} data-arrived={arrived} />
)

function summary(table: Table, others: Delivery[]): string {
  const saving = table.keeper.state.value
  if (saving !== 'saved') return text.mark[saving]
  if (others.length === 0) return text.mark.saved
  const linked = others.filter(({ link }) => link === 'linked')
  if (linked.length === 0) return text.mark.alone
  const reached = others.filter(({ arrived }) => arrived).length
  if (reached === others.length) return text.mark.arrived
  return linked.every(({ arrived }) => arrived) ? text.mark.some(reached, others.length) : text.mark.sending
}

/** One lamp for each other phone, and one word on where this phone's last action is. */
export function LinkMark(): VNode {
  const { table } = useSitting()
  const others = table.seat.value.practice ? [] : deliveries(table)
  const alone = others.length > 0 && others.every(({ link }) => link !== 'linked')
  return (
    <a
      class="mark"
      href={tableHref(table.id, alone ? 'link' : 'table')}
      data-saving={table.keeper.state.value}
    >
      <span class="lamps">
        {others.map((other) => (
          <Lamp key={other.member} {...other} />
        ))}
      </span>
      {summary(table, others)}
    </a>
  )
}
