import { type ReadonlySignal, signal } from '@preact/signals'
import { onePerTable } from '#core/table/onePerTable.ts'
import { Pages } from '#core/table/pages.ts'

export interface Envelopes {
  /** Everybody's, in the order that they reached this phone. Nothing on screen may depend on it. */
  all: ReadonlySignal<unknown[]>
  post(envelopes: string[]): void
}

/** Their roots begin with `sealed`, so no release shows that one has arrived. */
export const envelopesAt = onePerTable(({ doc, membership }): Envelopes => {
  const pages = new Pages(doc, 'sealedEnvelopes', membership.peek().member)
  const all = signal(pages.takeNew())
  doc.on('afterTransaction', () => {
    const arrived = pages.takeNew()
    if (arrived.length) all.value = [...all.peek(), ...arrived]
  })
  return { all, post: (envelopes) => doc.transact(() => envelopes.forEach(pages.append, pages)) }
})
