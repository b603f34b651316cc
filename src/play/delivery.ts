import type { Table } from '#core/table/table.ts'

/** `arrived` is only ever the other phone's own word that it has stored all that this one wrote. */
export interface Delivery {
  member: string
  link: 'linked' | 'asleep' | 'unlinked'
  arrived: boolean
}

/** Whether a phone that is linked now has stored the whole table. One that has gone quiet may have lost it. */
export const isHeldElsewhere = (table: Table): boolean =>
  deliveries(table).some(
    ({ member, link, arrived }) => link === 'linked' && arrived && table.peers.value.get(member)?.hasAll,
  )

export function deliveries(table: Table): Delivery[] {
  const me = table.membership.value.member
  const written = table.written.value
  return [...table.members.value.values()]
    .filter(({ id, removed, left }) => id !== me && !removed && !left)
    .map(({ id: member }) => {
      const peer = table.peers.value.get(member)
      return {
        member,
        link: peer ? (peer.present ? 'linked' : 'asleep') : 'unlinked',
        arrived: peer !== undefined && peer.stored >= written && peer.hasEdits,
      }
    })
}
