import { Mail } from 'lucide-preact'
import type { VNode } from 'preact'
import { characterOf } from '#core/rules/party.ts'
import { heldThread, whisperToGm } from '#core/whispers/whispering.ts'
import { useTable } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Button } from '#ui/controls.tsx'
import { t } from './messages.ts'
import { markSeen, unreadOf } from './seen.ts'
import { Thread, WhisperForm } from './Thread.tsx'

/** What is unread stays folded until it is tapped, since a neighbour may be looking. */
export function PlayerThread({ who }: { who: string }): VNode {
  const { table, journal } = useTable()
  const { player, formerPlayer, gone } = characterOf(journal, who) ?? {}
  if (player !== table.me.value)
    return <p class="quiet">{t('whisper-standingIn', { name: characterName(table, who) })}</p>
  const whispers = heldThread(table, who)
  const unread = unreadOf(table, who).map(({ id }) => id)
  return (
    <>
      {/* It is said whether or not there were any. */}
      {formerPlayer && whispers.length === 0 && <p class="quiet">{t('whisper-earlierMayCome')}</p>}
      <Thread
        whispers={whispers.filter(({ id }) => !unread.includes(id))}
        side="player"
        key={whispers.length > 0}
      />
      {unread.length > 0 && (
        <Button look="folded" icon={Mail} onClick={() => markSeen(table, unread)}>
          {t('whisper-unfold', { count: unread.length })}
        </Button>
      )}
      {!gone && (
        <WhisperForm who={who} label={t('whisper-toGm')} send={(text) => whisperToGm(table, who, text)} />
      )}
    </>
  )
}
