import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import * as v from 'valibot'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { catchUp } from '#core/rules/party.ts'
import { bySession, inPublic } from '#features/recap/sessions.ts'
import { t } from '#i18n/index.ts'
import { describeEntry } from '#play/describeEvent.ts'
import { useTableContext } from '#play/game.ts'
import { useTable } from '#play/hooks.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Due } from '#ui/Due.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { RecapLink } from './Session.tsx'

interface Props {
  who: string
  since: number
  /** How things stand after these entries, in the game's words. */
  sumUp?: (missed: LogEntry[]) => string
}

const MOST_NOTABLE = 12

const Attendance = v.object({ kind: v.literal('attendance') })

/** The latest notable events that a character missed, what was done to them, and the recaps. */
function Missed({ who, since, sumUp }: Props): VNode {
  const context = inPublic(useTableContext())
  const { table } = useTable()
  const missed = table.journal.entriesFrom(since + 1).filter(counts)
  const play = missed
    .filter((entry) => !v.is(Attendance, entry.event))
    .map((entry) => ({ entry, ...describeEntry(context, entry) }))
    .filter(({ minor }) => !minor)
  const story = play.filter(({ heading }) => !heading)
  const movedTheirs = (entry: LogEntry): boolean | undefined =>
    entry.moves?.some(([from, to]) => from.endsWith(`:${who}`) || to.endsWith(`:${who}`))
  const { views } = context.game
  // The recaps have the earlier ones, in a game that has recaps.
  const latest = new Set(play.filter(({ notable }) => notable).slice(views ? -MOST_NOTABLE : 0))
  const shown = play.filter(
    (each) => latest.has(each) || each.to?.includes(who) || (!each.heading && movedTheirs(each.entry)),
  )
  const sessions = bySession(
    table.journal,
    story.map(({ entry }) => entry),
  ).flatMap((entries, nth) => (views && entries.length ? [nth + 1] : []))

  // Having opened it is enough, however it is closed.
  useEffect(() => void table.act(() => catchUp(table.journal, who)), [table, who])

  return (
    <Dialog title={t('catchUp-title')} subtitle={sumUp?.(missed)}>
      {shown.length + sessions.length === 0 && <p>{t('catchUp-quiet')}</p>}
      <ol class="stack">
        {shown.map(({ entry, says, quote, heading }) => (
          <li key={entry.id} class={heading ? 'name' : undefined}>
            {says} {quote && <q class="quiet">{quote}</q>}
          </li>
        ))}
      </ol>
      {sessions.map((session) => (
        <RecapLink key={session} session={session} />
      ))}
      <Button look="primary" onClick={closeDialog}>
        {t('catchUp-done')}
      </Button>
    </Dialog>
  )
}

export const CatchUp = (props: Props): VNode => (
  <Due title={t('catchUp-title')}>
    <Button look="primary" onClick={() => openDialog(<Missed {...props} />)}>
      {t('catchUp-read')}
    </Button>
  </Due>
)
