import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { sessionOf } from '#core/rules/calendar.ts'
import { type Handout, shownHandouts } from '#core/rules/story/handouts.ts'
import type { Table } from '#core/table/table.ts'
import { handoutIn } from '#core/whispers/pocket.ts'
import { heldThread } from '#core/whispers/whispering.ts'
import { useActions, useRead } from '#play/hooks.ts'
import { characterName, mineAt } from '#play/names.ts'
import { t } from '../whispers/messages.ts'
import { markSeen, seenAt } from '../whispers/seen.ts'
import { FullScreen } from './FullScreen.tsx'
import { useLull } from './useLull.ts'

interface Showing {
  id: string
  handout: Handout
  /** The one character that it is for. */
  who?: string
}

/** Not those of earlier sessions, nor of a character's earlier phone, which go straight to the pocket. */
function showingsAt(table: Table): Showing[] {
  const mine = table.ledger ? [] : mineAt(table, 'ever')
  if (mine.length === 0) return []
  const toAll = shownHandouts(table.journal)
    .filter(({ openedIn }) => openedIn === sessionOf(table.journal))
    .map((handout) => ({ id: `${handout.id}:${handout.openedAt}`, handout }))
  const toOne = mine
    .flatMap((who) => heldThread(table, who))
    .flatMap((whisper) => {
      const handout = whisper.state === 'filed' && handoutIn(whisper)
      return handout ? { id: whisper.id, handout, who: whisper.who } : []
    })
  return [...toAll, ...toOne]
}

function Arrival({ id, handout, who, hold }: Showing & { hold: (id?: string) => void }): VNode | null {
  const { table } = useActions()
  const stage = useLull()
  useLayoutEffect(() => {
    if (stage !== 'now') return
    hold(id)
    markSeen(table, [id])
    return () => hold(undefined)
  }, [stage])
  const title = who ? t('handout-forOne', { name: characterName(table, who) }) : t('handout-forAll')
  if (stage === 'waiting') return null
  if (stage === 'warning')
    return (
      <p class="handout-warning name" aria-hidden>
        {title}
      </p>
    )
  return <FullScreen handout={handout} title={title} folded={Boolean(who)} onClose={() => hold(undefined)} />
}

/** Opens each handout that this phone is shown, once. One that the GM undoes goes away. */
export function ArrivingHandout(): VNode | undefined {
  const { table } = useActions()
  const [open, setOpen] = useState<string>()
  const showings = useRead(() => showingsAt(table))
  const seen = seenAt(table)
  const next = showings.find(({ id }) => id === open) ?? showings.find(({ id }) => !seen.has(id))
  return next && <Arrival key={next.id} {...next} hold={setOpen} />
}
