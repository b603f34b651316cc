import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import * as v from 'valibot'
import { linesBetween } from '../../journal/excerpt.ts'
import type { Line } from '../../journal/line.ts'
import { catchUp } from '../../rules/seating.ts'
import { Button } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Due } from '../../ui/Due.tsx'
import { closeDialog, openDialog } from '../../ui/openDialog.ts'
import { useSitting } from '../game.ts'
import { tell } from '../history/telling.ts'
import { bySession, inPublic } from '../recap/sessions.ts'
import { text } from '../text/play.ts'
import { useFollowing } from './hand.ts'
import { RecapLink } from './RecapLink.tsx'

interface Props {
  who: string
  since: number
  /** How things stand after these lines, in the game's words. */
  sumUp?: (missed: Line[]) => string
}

const MOST_TURNS = 12

const Attendance = v.object({ kind: v.literal('attendance') })

/** The latest turns of the story that a character missed, what was done to them, and the recaps. */
function Missed({ who, since, sumUp }: Props): VNode {
  const sitting = inPublic(useSitting())
  const table = useFollowing()
  const missed = linesBetween(table.books, since + 1)
  const play = missed
    .filter(({ entry }) => !v.is(Attendance, entry.deed))
    .map((line) => ({ line, ...tell(sitting, line) }))
    .filter(({ minor }) => !minor)
  const story = play.filter(({ heading }) => !heading)
  const movedTheirs = ({ entry }: Line): boolean | undefined =>
    entry.moves?.some(([from, to]) => from.endsWith(`:${who}`) || to.endsWith(`:${who}`))
  const { views } = sitting.game
  // The recaps have the earlier turns, in a game that has recaps.
  const turns = new Set(play.filter(({ notable }) => notable).slice(views ? -MOST_TURNS : 0))
  const told = play.filter(
    (each) => turns.has(each) || each.to?.includes(who) || (!each.heading && movedTheirs(each.line)),
  )
  const sessions = bySession(
    table.journal,
    story.map(({ line }) => line),
  ).flatMap((lines, nth) => (views && lines.length ? [nth + 1] : []))

  // Having opened it is enough, however it is closed.
  useEffect(() => void table.act(() => catchUp(table.journal, who)), [table, who])

  return (
    <Dialog title={text.catchUp.title} subtitle={sumUp?.(missed)}>
      {told.length + sessions.length === 0 && <p>{text.catchUp.quiet}</p>}
      <ol class="stack">
        {told.map(({ line, says, quote, heading }) => (
          <li key={line.entry.id} class={heading ? 'name' : undefined}>
            {says} {quote && <q class="quiet">{quote}</q>}
          </li>
        ))}
      </ol>
      {sessions.map((session) => (
        <RecapLink key={session} session={session} />
      ))}
      <Button look="primary" onClick={closeDialog}>
        {text.catchUp.done}
      </Button>
    </Dialog>
  )
}

export const CatchUp = (props: Props): VNode => (
  <Due title={text.catchUp.title}>
    <Button look="primary" onClick={() => openDialog(<Missed {...props} />)}>
      {text.catchUp.read}
    </Button>
  </Due>
)
