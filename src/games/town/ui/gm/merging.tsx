import type { VNode } from 'preact'
import { type Actions, useGm } from '#sdk'
import { type GmView, isRefusal } from '#sdk/rules.ts'
import { confirm, Dialog } from '#ui/Dialog.tsx'
import { t } from '../../messages.ts'
import { unrevealed } from '../../rules/ledger.ts'
import { merge } from '../../rules/merging.ts'
import { newestFirst, type Thing } from '../../rules/things.ts'
import { namesAt } from '../names.ts'
import { ThingFinder } from '../things.tsx'

/**
 * Merges two things. The players' shared notes are not in the journal, so they are copied in the same
 * transaction.
 */
export function playMerge(
  { table: { texts }, play, gm }: Pick<Actions, 'table' | 'play'> & { gm: GmView },
  pair: { thing: string; into: string },
): Promise<boolean> {
  const result = merge(gm, pair)
  // A merge that the players do not hear of must change nothing that they see.
  const event = isRefusal(result) ? undefined : result.open?.event
  function carryNotes(): void {
    if (event?.kind !== 'merge') return
    const [gone, kept] = [texts.prose(event.thing, 'notes'), texts.prose(event.into, 'notes')]
    if (!kept.includes(gone)) texts.setProse(event.into, 'notes', kept ? `${kept}\n\n${gone}` : gone)
  }
  return play(() => merge(gm, pair, (thing) => texts.prose(thing, 'notes')), carryNotes)
}

export function MergeInto({ thing }: { thing: Thing }): VNode {
  const { table, gm, journal, play } = useGm()
  const names = namesAt(table)
  const others = [...newestFirst(journal), ...unrevealed(gm)].filter(({ id }) => id !== thing.id)
  function ask(into: string): void {
    const result = merge(gm, { thing: thing.id, into })
    const event = isRefusal(result) ? undefined : result.sealed?.event
    if (event?.kind === 'merge')
      confirm(
        t('gm-thing-merge'),
        [t('gm-thing-mergeKeeps', { kept: names.thing(event.into), gone: names.thing(event.thing) })],
        t('gm-thing-mergeNow'),
        () => playMerge({ table, play, gm }, event),
      )
  }
  return (
    <Dialog title={t('gm-thing-mergeInto', { name: thing.name })}>
      <ThingFinder things={others} first={8} onPick={ask} />
    </Dialog>
  )
}
