import { NotebookPen } from 'lucide-preact'
import type { VNode } from 'preact'
import { lazy } from '../../ui/Await.tsx'
import { Choice } from '../../ui/controls.tsx'
import { go } from '../../ui/route.ts'
import { useSitting } from '../game.ts'
import { characterName, mineAt } from '../names.ts'
import { tableHref } from '../paths.ts'
import { Portrait } from '../portraits/Portrait.tsx'
import { text } from '../text/index.ts'
import { useRead } from './hand.ts'

export const SomeoneElses = lazy(async () => (await import('./proxy.tsx')).SomeoneElses)

/** The character's name, or a switch between them on a phone that plays several. */
export function SheetHeading({ who, onDetails }: { who: string; onDetails: () => void }): VNode {
  const { table, game } = useSitting()
  const mine = useRead((journal) =>
    mineAt(table).map((id) => ({ id, due: id !== who && game.isDue(journal, id) })),
  )
  const several = mine.length > 1 && mine.some(({ id }) => id === who)
  return (
    <div class="row heading">
      <h1 class={several ? 'unseen' : 'grow clip'}>{characterName(table, who)}</h1>
      {several && (
        <Choice
          label={text.sheet.characters}
          options={mine.map(({ id }) => id)}
          chosen={who}
          name={(id) =>
            characterName(table, id) + (mine.find((each) => each.id === id)?.due ? text.sheet.dueMark : '')
          }
          onChoose={(id) => go(tableHref(table.id, 'sheet', id), 'replace')}
        />
      )}
      <button type="button" class="icon" aria-label={text.sheet.details} onClick={onDetails}>
        <Portrait of={who} size={44} />
        <NotebookPen size={20} />
      </button>
    </div>
  )
}
