import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { bandsLeftBehind } from '../../rules/bands.ts'
import { endingFight, revealScene } from '../../rules/calendar.ts'
import type { CommandResult } from '../../rules/commandResult.ts'
import type { SavedLore } from '../../rules/lore.ts'
import { disclosureOf, retellScene, revealRite } from '../../rules/revealing.ts'
import { thingName } from '../names.ts'

// Giving the players a scene or a rite from the ledger.

/** Plays a rule that begins a scene. The fight ends there, unless the GM says that its foes come along. */
export function useBeginScene(): (begin: () => CommandResult, alongside?: () => void) => void {
  const { journal, finish } = useGm()
  return (begin, alongside) => {
    const left = bandsLeftBehind(journal)
    const leave = (): Promise<boolean> => finish(() => endingFight(journal, begin()), alongside)
    if (left.length === 0 || 'refused' in begin()) return void leave()
    openDialog(
      <Dialog key="foes" title={t('gm-scene-stillHere', { names: left.map(({ name }) => thingName(name)) })}>
        <div class="row fill">
          <Button onClick={() => finish(begin, alongside)}>{t('gm-scene-stay')}</Button>
          <Button look="primary" onClick={leave}>
            {t('gm-scene-leave')}
          </Button>
        </div>
      </Dialog>,
    )
  }
}

/** A preview of the text that the players will get. */
export const ReadAloud = ({ name, text }: { name?: string; text: string }): VNode | null =>
  name || text ? (
    <p class="prose untold">
      <small>{t('lore-willRead')}</small>
      {name && <b class="name">{name}</b>}
      {text}
    </p>
  ) : null

/** The text of a scene or a rite that players have not seen, and the button that shows it to them. */
export function Revealing({ page }: { page: SavedLore<'scene' | 'rite'> }): VNode | null {
  const { gm, finish } = useGm()
  const beginScene = useBeginScene()
  const { id, kind } = page
  const disclosure = disclosureOf(gm, page)
  if (disclosure === 'shown') return null
  const begins = kind === 'scene' && disclosure === 'sealed'
  const reveal = kind === 'scene' ? retellScene : revealRite
  return (
    <>
      <ReadAloud {...page} />
      <Button
        look="accented"
        onClick={() => (begins ? beginScene(() => revealScene(gm, id)) : finish(() => reveal(gm, id)))}
      >
        {t(`editor-${begins ? 'begin' : disclosure === 'edited' ? 'retell' : 'reveal'}`)}
      </Button>
    </>
  )
}
