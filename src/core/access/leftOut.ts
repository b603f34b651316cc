import { computed, effect, untracked } from '@preact/signals'
import { type Awareness, removeAwarenessStates } from 'y-protocols/awareness'
import type { LocalMembership } from '#core/storage/localMembership.ts'
import type { Table } from '#core/table/table.ts'
import { gmPhones } from '#core/table/tableMeta.ts'

// A removed phone is sent no more of the document, not even its own removal. It knows only what another phone
// says when it refuses a link.

type LeftOut = NonNullable<LocalMembership['leftOut']>['why']

const storedReason = ({ secret, leftOut }: LocalMembership): LeftOut | undefined =>
  leftOut?.epoch === secret.epoch ? leftOut.why : undefined

/** Why the table has changed its secret without this phone, as far as it knows. Reading it subscribes. */
export const leftOut = ({ membership, members }: Table): LeftOut | undefined =>
  members.value.get(membership.value.member)?.removed ? 'removed' : storedReason(membership.value)

export async function noteLeftOut(table: Table, why: LeftOut): Promise<void> {
  const membership = table.membership.peek()
  if ([why, 'removed'].includes(storedReason(membership) ?? '') || table.doc.isDestroyed) return
  // A full phone is told again at its next try.
  await table.changeMembership({ leftOut: { why, epoch: membership.secret.epoch } }).catch(() => undefined)
}

/**
 * Once this phone is told that it was removed, it counts no other phone as present until it hears from it
 * again. If it hears from the GM's, the report was out of date. Returns a function that stops it.
 */
export function watchLeftOut(table: Table, awareness: Awareness): () => void {
  const toldRemoved = computed(() => storedReason(table.membership.value) === 'removed')
  return effect(() => {
    if (!toldRemoved.value) return undefined
    const others = [...awareness.getStates().keys()].filter((session) => session !== awareness.clientID)
    untracked(() => removeAwarenessStates(awareness, others, 'local'))
    return effect(() => {
      if (gmPhones(table.journal).some(({ id }) => table.peers.value.get(id)?.present))
        table.changeMembership({ leftOut: undefined }).catch(() => undefined)
    })
  })
}
