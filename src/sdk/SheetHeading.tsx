import { Dices, NotebookPen } from 'lucide-preact'
import type { VNode } from 'preact'
import { Portrait } from '#features/portraits/Portrait.tsx'
import { t } from '#i18n/index.ts'
import { choose, chosenAt } from '#play/chosen.ts'
import { useTableContext } from '#play/game.ts'
import { usePlayable, useRead } from '#play/hooks.ts'
import { characterName, mineAt } from '#play/names.ts'
import { tableHref } from '#play/paths.ts'
import { Choice } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { go, route } from '#ui/route.ts'
import { FreeDice } from './FreeDice.tsx'

/** On a phone that plays several characters, chooses the one who acts. */
export function CharacterSwitch(): VNode | false {
  const { table, game } = useTableContext()
  const { chosen, mine, due } = useRead((journal) => ({
    chosen: chosenAt(table),
    mine: mineAt(table),
    due: mineAt(table).filter((id) => game.pending?.(journal, id)),
  }))
  function switchTo(who: string): void {
    choose(table, who)
    if (route.peek().at(-2) === 'sheet') go(tableHref(table.id, 'sheet', who), 'replace')
  }
  return (
    mine.length > 1 && (
      <Choice
        label={t('sheet-characters')}
        options={mine}
        chosen={chosen}
        name={(id) => characterName(table, id) + (id !== chosen && due.includes(id) ? ' •' : '')}
        onChoose={switchTo}
      />
    )
  )
}

/** The character's name, or a switch between them on a phone that plays several. */
export function SheetHeading({ who, onDetails }: { who: string; onDetails: () => void }): VNode {
  const { table } = useTableContext()
  const several = useRead(() => mineAt(table).length > 1 && chosenAt(table) === who)
  const playable = usePlayable(who)
  return (
    <div class="row heading">
      <h1 class={several ? 'unseen' : 'grow clip'}>{characterName(table, who)}</h1>
      {several && <CharacterSwitch />}
      {playable && (
        <button
          type="button"
          class="icon"
          aria-label={t('freeDice-title')}
          onClick={() => openDialog(<FreeDice who={who} />)}
        >
          <Dices size={20} />
        </button>
      )}
      <button type="button" class="icon" aria-label={t('sheet-details')} onClick={onDetails}>
        <Portrait of={who} size={44} />
        <NotebookPen size={20} />
      </button>
    </div>
  )
}
