import { Mail } from 'lucide-preact'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { everyCharacter } from '#core/rules/party.ts'
import { unreadByGm, type Whisper } from '#core/rules/story/whispers.ts'
import type { Table } from '#core/table/table.ts'
import { mailboxAt } from '#core/whispers/mailbox.ts'
import { choose } from '#play/chosen.ts'
import { useActions, useRead } from '#play/hooks.ts'
import { characterName, mineAt } from '#play/names.ts'
import { lazy } from '#ui/Await.tsx'
import { notifyBriefly } from '#ui/Notice.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from './messages.ts'
import { unreadOf } from './seen.ts'
import './whispers.css'

const GmThread = lazy(async () => (await import('./GmThread.tsx')).GmThread)

const unreadAt = (table: Table, { ledger, journal } = table): Whisper[] =>
  ledger
    ? [...everyCharacter(journal).keys()].flatMap((who) => unreadByGm(ledger, who))
    : mineAt(table, 'ever').flatMap((who) => unreadOf(table, who))

const announced = new Set<string>()

/** Starts the mailbox, and says that a whisper has come, never what it says. A player also gets a lit envelope. */
export function WhisperMark(): VNode | null {
  const { table, to } = useActions()
  mailboxAt(table)
  const newest = useRead(() => unreadAt(table).at(-1))
  const isGm = table.ledger !== undefined
  const says = newest && t(isGm ? 'whisper-from' : 'whisper-for', { name: characterName(table, newest.who) })
  useEffect(() => {
    // A handout announces itself.
    if (!newest || !says || newest.handout || announced.has(newest.id)) return
    announced.add(newest.id)
    // The GM's Tell button may be far up the screen, or on another tab.
    const offer = isGm
      ? { label: t('whisper-openThread'), take: () => openDialog(<GmThread who={newest.who} />) }
      : undefined
    notifyBriefly({ says, tone: 'sealed', offer })
  }, [newest?.id])
  if (!newest || isGm) return null
  return (
    <a
      class="row whisper-mark"
      href={to('pocket', newest.who)}
      aria-label={says}
      onClick={() => choose(table, newest.who)}
    >
      <Mail size={20} />
      <span class="name clip">{t('whisper-mark')}</span>
    </a>
  )
}
