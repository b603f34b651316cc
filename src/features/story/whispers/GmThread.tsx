import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { characters } from '#core/rules/party.ts'
import {
  decideEarlier,
  type Earlier,
  earlierWhispers,
  markRead,
  threadOf,
  unreadByGm,
} from '#core/rules/story/whispers.ts'
import { passOn, whisperTo } from '#core/whispers/whispering.ts'
import { useActions, useGm } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Due } from '#ui/Due.tsx'
import { notifyBriefly } from '#ui/Notice.tsx'
import { useSettling } from '#ui/useSettling.ts'
import { t } from './messages.ts'
import { Thread, WhisperForm } from './Thread.tsx'
import { useWhispering } from './useWhispering.ts'

/** Anyone can claim a character, so their new phone gets nothing earlier without the GM's yes. */
function NewPhone({ name, earlier }: { name: string; earlier: Earlier }): VNode {
  const { table } = useActions()
  const attempt = useWhispering()
  const settling = useSettling(earlier.phone)
  const count = earlier.whispers.length
  async function send(): Promise<void> {
    if (await attempt(() => passOn(table, earlier)))
      notifyBriefly({ says: t('whisper-passed', { name, count }), tone: 'sealed' })
  }
  return (
    <div class="stack" data-settling={settling}>
      {earlier.undecided ? (
        <Due title={t('whisper-newPhone', { name })}>
          <p>{t('whisper-newPhoneWhy', { count })}</p>
          <div class="row fill">
            <Button
              look="small"
              onClick={() => attempt(() => table.act(() => decideEarlier(earlier, false)))}
            >
              {t('whisper-withhold')}
            </Button>
            <Button look="small primary" onClick={send}>
              {t('whisper-pass', { count })}
            </Button>
          </div>
        </Due>
      ) : (
        <Button look="small" onClick={send}>
          {t('whisper-passAfterAll', { count })}
        </Button>
      )}
    </div>
  )
}

export function GmThread({ who }: { who: string }): VNode {
  const { table, journal, gm } = useGm()
  const name = characterName(table, who)
  const character = characters(journal).get(who)
  const [whispers, unread, earlier] = [
    threadOf(gm.ledger, who),
    unreadByGm(gm.ledger, who),
    earlierWhispers(gm, who),
  ]
  useEffect(() => {
    if (unread.length) table.act(() => markRead(gm.ledger, who))
  }, [unread.length])
  const fresh = unread[0] && whispers.length - whispers.indexOf(unread[0])
  return (
    <Dialog title={t('whisper-with', { name })}>
      {earlier && <NewPhone name={name} earlier={earlier} />}
      <Thread whispers={whispers} side="gm" fresh={fresh} />
      {character?.standIn && <p class="quiet">{t('whisper-hasStandIn', { name })}</p>}
      {character && (
        <WhisperForm
          who={who}
          label={t('whisper-to', { name })}
          send={(text) => whisperTo(table, who, text)}
        />
      )}
    </Dialog>
  )
}
