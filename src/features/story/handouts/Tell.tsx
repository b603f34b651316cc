import { Tv } from 'lucide-preact'
import type { VNode } from 'preact'
import { isRefusal } from '#core/journal/action.ts'
import { characters, everyCharacter } from '#core/rules/party.ts'
import {
  copyOf,
  handoutOnScreen,
  preparedHandouts,
  shownHandouts,
  takeDown,
} from '#core/rules/story/handouts.ts'
import { threadOf, threadsWaiting, unreadByGm } from '#core/rules/story/whispers.ts'
import { useGm } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Tile } from '#ui/Tile.tsx'
import { GmThread } from '../whispers/GmThread.tsx'
import { t } from '../whispers/messages.ts'
import { HandoutTile } from './HandoutTile.tsx'
import { ShowHandout } from './ShowHandout.tsx'

function Threads(): VNode {
  const { table, journal, gm } = useGm()
  const waiting = threadsWaiting(gm)
  const departed = [...everyCharacter(journal).values()].flatMap(({ id, gone }) =>
    gone && threadOf(gm.ledger, id).length ? id : [],
  )
  const party = [...characters(journal).keys(), ...departed]
  return (
    <Section title={t('whisper-title')}>
      {party.length === 0 && <p class="quiet">{t('tell-nobody')}</p>}
      <div class="tiles">
        {party.map((who) => {
          const [waits, count] = [waiting.includes(who), unreadByGm(gm.ledger, who).length]
          return (
            <Tile
              key={who}
              name={characterName(table, who)}
              look={waits ? 'folded' : ''}
              onClick={() => openDialog(<GmThread who={who} />)}
            >
              {waits && <small>{count ? t('tell-unread', { count }) : t('tell-newPhone')}</small>}
            </Tile>
          )
        })}
      </div>
    </Section>
  )
}

/** Those that the table has yet to see come first. */
function Handouts(): VNode {
  const { journal, gm, finish } = useGm()
  const shown = new Set(shownHandouts(journal).map(({ id }) => id))
  const handouts = preparedHandouts(gm.ledger)
    .filter((handout) => !isRefusal(copyOf(handout)))
    .sort((a, b) => Number(shown.has(a.id)) - Number(shown.has(b.id)))
  const up = handoutOnScreen(journal)
  return (
    <Section title={t('handout-title')}>
      {up && (
        <Button icon={Tv} onClick={() => finish(() => takeDown(journal))}>
          {t('tell-takeDown', { name: up.name || t('handout-unnamed') })}
        </Button>
      )}
      {handouts.length === 0 && <p class="quiet">{t('tell-noHandouts')}</p>}
      <div class="tiles">
        {handouts.map((handout) => (
          <HandoutTile
            key={handout.id}
            handout={handout}
            note={shown.has(handout.id) ? t('tell-shown') : undefined}
            onClick={() => openDialog(<ShowHandout id={handout.id} />)}
          />
        ))}
      </div>
    </Section>
  )
}

export const Tell = (): VNode => (
  <Dialog title={t('gm-tellTitle')}>
    <Threads />
    <Handouts />
  </Dialog>
)
