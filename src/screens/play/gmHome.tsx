import { Lock, QrCode } from 'lucide-preact'
import type { VNode } from 'preact'
import * as v from 'valibot'
import type { Character } from '../../rules/party.ts'
import type { Table } from '../../table/table.ts'
import { Button } from '../../ui/controls.tsx'
import { Due } from '../../ui/Due.tsx'
import { openDialog } from '../../ui/openDialog.ts'
import { lockLedger, ShowCode } from '../keys/gmKeys.tsx'
import { text } from '../text/gm.ts'
import { text as shared } from '../text/index.ts'
import { usePlay } from './hand.ts'
import '../beyond.css'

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
  const { codeWrittenDown, practice } = usePlay().table.seat.value
  const { title, why, show } = text.code
  return codeWrittenDown || practice ? null : (
    <Question title={title} why={why} answers={[[show, () => openDialog(<ShowCode />)]]} />
  )
}

export function LockButton(): VNode {
  const { table } = usePlay()
  return (
    <Button look="plain lock" icon={Lock} shortcut="l" label={text.lock} onClick={() => lockLedger(table)} />
  )
}

export function NoPlayers({ newCharacter }: { newCharacter: string }): VNode {
  const { to } = usePlay()
  return (
    <>
      <p class="quiet">{text.noPlayers}</p>
      <div class="row fill">
        <a class="button" href={to('link')}>
          <QrCode size={20} />
          {shared.places.link}
        </a>
        <a class="button" href={to('roll')}>
          {newCharacter}
        </a>
      </div>
    </>
  )
}

const Timed = v.object({ time: v.number() })
const LINES_SEARCHED = 300

export function contactWith(table: Table, { player, standIn }: Character): string {
  const phones = [player, standIn ?? player]
  if (phones.some((member) => table.peers.value.get(member)?.present)) return text.contact.linked
  if (phones.includes(table.me.value)) return text.contact.here
  const deed = table.journal.lines.slice(-LINES_SEARCHED).findLast(({ entry }) => phones.includes(entry.by))
    ?.entry.deed
  return v.is(Timed, deed) ? text.contact.heard(deed.time) : text.contact.silent
}
