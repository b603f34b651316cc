import { Check, Tv, Users } from 'lucide-preact'
import type { VNode } from 'preact'
import { isRefusal } from '#core/journal/action.ts'
import { characters } from '#core/rules/party.ts'
import {
  copyOf,
  handoutOnScreen,
  type PreparedHandout,
  preparedHandouts,
  showHandout,
  takeDown,
} from '#core/rules/story/handouts.ts'
import { threadOf } from '#core/rules/story/whispers.ts'
import { isDisplay } from '#core/table/tableMeta.ts'
import { whisperTo } from '#core/whispers/whispering.ts'
import { useGm } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { notifyBriefly } from '#ui/Notice.tsx'
import { closeDialog } from '#ui/openDialog.ts'
import { t } from '../whispers/messages.ts'
import { useWhispering } from '../whispers/useWhispering.ts'
import { HandoutPaper } from './HandoutPaper.tsx'
import './handouts.css'

function Recipients({ handout }: { handout: PreparedHandout }): VNode {
  const { table, journal, gm, finish } = useGm()
  const send = useWhispering()
  const party = [...characters(journal).keys()]
  const hasScreen = [...table.members.value.values()].some(
    ({ id, removed, left }) => !removed && !left && isDisplay(table.texts, id),
  )
  const isUp = handoutOnScreen(journal)?.id === handout.id

  async function showTo(who: string): Promise<void> {
    if (!(await send(() => whisperTo(table, who, handout)))) return
    closeDialog()
    notifyBriefly({ says: t('show-shownTo', { name: characterName(table, who) }), tone: 'sealed' })
  }

  return (
    <div class="stack recipients">
      <div class="row fill">
        <Button
          look="primary"
          icon={Users}
          onClick={() => finish(() => showHandout(journal, handout, 'phones'))}
        >
          {t('show-everyone')}
        </Button>
        {(hasScreen || isUp) && (
          <Button
            icon={Tv}
            onClick={() => finish(() => (isUp ? takeDown(journal) : showHandout(journal, handout, 'screen')))}
          >
            {isUp ? t('show-takeDown') : t('display-device')}
          </Button>
        )}
      </div>
      {party.length > 0 && <p class="quiet">{t('show-toOne')}</p>}
      <div class="row fill">
        {party.map((who) => {
          const name = characterName(table, who)
          const has = threadOf(gm.ledger, who).some((whisper) => whisper.handout === handout.id)
          return (
            <Button
              key={who}
              look="small"
              icon={has ? Check : undefined}
              label={has ? t('show-again', { name }) : undefined}
              onClick={() => showTo(who)}
            >
              <bdi>{name}</bdi>
            </Button>
          )
        })}
      </div>
    </div>
  )
}

/** A prepared handout exactly as it would be seen, and a button for each who could see it. */
export function ShowHandout({ id }: { id: string }): VNode {
  const handout = preparedHandouts(useGm().gm.ledger).find((each) => each.id === id)
  const copy = handout && copyOf(handout)
  return (
    <Dialog title={t('show-title')}>
      {!copy || isRefusal(copy) ? (
        <p>{t(copy ? 'show-blank' : 'show-gone')}</p>
      ) : (
        <>
          <HandoutPaper handout={copy} />
          <Recipients handout={handout} />
        </>
      )}
    </Dialog>
  )
}
