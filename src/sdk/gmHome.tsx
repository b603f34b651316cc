import { CalendarDays, Lock, QrCode } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import * as v from 'valibot'
import { sessionEnded, sessionOf } from '#core/rules/calendar.ts'
import type { Character } from '#core/rules/party.ts'
import { characters } from '#core/rules/party.ts'
import type { Table } from '#core/table/table.ts'
import { lockLedger } from '#features/gm-access/Lock.tsx'
import { ShowCode } from '#features/gm-access/RecoveryCode.tsx'
import { when } from '#i18n/dates.ts'
import { t } from '#i18n/index.ts'
import { gameText, useTableContext } from '#play/game.ts'
import { useActions, useTable } from '#play/hooks.ts'
import { Page } from '#play/Page.tsx'
import { Button } from '#ui/controls.tsx'
import { Due } from '#ui/Due.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { FreeDiceButton } from './FreeDice.tsx'
import { PartyList } from './PartyList.tsx'
import { SessionDialog, SessionOver } from './Session.tsx'
import { TellButton } from './TellButton.tsx'

// What a GM's home screen has in any game.

export type Answer = [label: string, take: () => unknown]

export function Question({ title, why, answers }: { title: string; why?: string; answers: Answer[] }): VNode {
  return (
    <Due title={title}>
      {why && <p>{why}</p>}
      <div class="row fill">
        {answers.map(([label, take]) => (
          <Button key={label} look="small" onClick={take}>
            {label}
          </Button>
        ))}
      </div>
    </Due>
  )
}

export function CodeReminder(): VNode | null {
  const { table, journal } = useTable()
  const { codeWrittenDown, codeOnPaper, practice } = table.membership.value
  // A new GM's first sight is their story. Locking the ledger asks for the code sooner.
  const isFirstEvening = sessionOf(journal) <= 1 && !sessionEnded(journal)
  // A code that replaces one on paper has a banner instead.
  return codeWrittenDown || codeOnPaper || practice || isFirstEvening ? null : (
    // The wrapper stops it from being sticky: it can wait all evening.
    <div>
      <Question
        title={t('gm-code-title')}
        why={t('gm-code-why')}
        answers={[[t('gm-code-show'), () => openDialog(<ShowCode />)]]}
      />
    </div>
  )
}

export function LockButton(): VNode {
  const { table } = useActions()
  return (
    <Button
      look="plain lock"
      icon={Lock}
      shortcut="l"
      label={t('gm-lock')}
      onClick={() => lockLedger(table)}
    />
  )
}

/** The party as the GM sees it, or how to get one. */
export function GmParty({ more }: { more?: (who: string) => string[] }): VNode {
  const { game } = useTableContext()
  const { table, journal, to } = useTable()
  if (characters(journal).size > 0)
    return (
      <PartyList more={(character) => [...(more?.(character.id) ?? []), contactWith(table, character)]} />
    )
  return (
    <>
      <p class="quiet">{t('gm-noPlayers')}</p>
      <div class="row fill">
        <a class="button" href={to('link')}>
          <QrCode size={20} />
          {t('places-link')}
        </a>
        <a class="button" href={to('roll')}>
          {gameText(game, 'newCharacter-another')}
        </a>
      </div>
    </>
  )
}

const Timed = v.object({ time: v.number() })
const ENTRIES_SEARCHED = 300

/** Whether a character's phone is linked, or when it was last heard from. */
function contactWith(table: Table, { player, standIn }: Character): string {
  const phones = [player, standIn ?? player]
  if (phones.some((member) => table.peers.value.get(member)?.present)) return t('gm-contact-linked')
  if (phones.includes(table.me.value)) return t('gm-contact-here')
  const event = table.journal.latest(ENTRIES_SEARCHED).findLast((entry) => phones.includes(entry.by))?.event
  return v.is(Timed, event) ? t('gm-contact-heard', { when: when(event.time) }) : t('gm-contact-silent')
}

/** A whole home screen for the GM. A game can add its own buttons and content. */
export function GmPage({
  dock,
  children,
}: {
  dock?: ComponentChildren
  children?: ComponentChildren
}): VNode {
  const { journal } = useTable()
  const openSession = (): void => openDialog(<SessionDialog />)
  return (
    <Page look="gm" dock={dock}>
      <div class="stack">
        <div class="row">
          <h1 class="grow">{t('people-gmShort')}</h1>
          <TellButton />
          <Button look="small" icon={CalendarDays} shortcut="s" onClick={openSession}>
            {t('gm-session-title', { session: sessionOf(journal) })}
          </Button>
          <LockButton />
        </div>
        {sessionEnded(journal) && <SessionOver onNext={openSession} />}
        <CodeReminder />
        <GmParty />
        <FreeDiceButton />
      </div>
      {children}
    </Page>
  )
}
