import type { Table } from '../../table/table.ts'

/** `arrived` is only ever the other phone's own word that it has stored all that this one wrote. */
export interface Delivery {
  member: string
  link: 'linked' | 'asleep' | 'unlinked'
  arrived: boolean
}

export function deliveries(table: Table): Delivery[] {
  const me = table.seat.value.member
  const written = table.written.value
  return [...table.members.value.values()]
    .filter(({ id, removed }) => id !== me && !removed)
    .map(({ id: member }) => {
      const peer = table.peers.value.get(member)
      return {
        member,
        link: peer ? (peer.present ? 'linked' : 'asleep') : 'unlinked',
        arrived: peer !== undefined && peer.stored >= written,
      }
    })
}
