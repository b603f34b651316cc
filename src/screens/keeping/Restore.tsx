import type { VNode } from 'preact'
import { isRefusal } from '../../journal/action.ts'
import { type Additions, additionsOf } from '../../table/backup.ts'
import { type BadFile, type Bundle, readTableFile, takeIn } from '../../table/bundle.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form, Submit } from '../../ui/forms.tsx'
import { notify } from '../../ui/Notice.tsx'
import { openDialog } from '../../ui/openDialog.ts'
import { go } from '../../ui/route.ts'
import { OpenFile } from '../files/files.tsx'
import type { Game } from '../game.ts'
import { tell } from '../history/telling.ts'
import { timeOf } from '../history/timeline.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/keeping.ts'

const LINES_SHOWN = 4

type FindGame = (id: string | undefined) => Game | undefined | Promise<Game | undefined>

const complain = (why: BadFile): void => notify({ says: text.restore.refusals[why], tone: 'refusal' })

async function restore(bundle: Bundle): Promise<void> {
  // A linked phone may have brought some of it since the preview.
  const added = await additionsOf(bundle)
  if (isRefusal(added)) return complain(added.refused)
  go(tableHref((await takeIn(bundle)).id), 'replace')
  notify({ says: text.restore.done(added.lines.length, added.sheets) })
}

function Preview({ bundle, additions, game }: { bundle: Bundle; additions: Additions; game?: Game }): VNode {
  const { merged, isNew, lines, sheets } = additions
  const newest = lines.map(timeOf).findLast(Boolean)
  return (
    <Dialog title={text.restore.title(merged.charter.value?.name ?? '')}>
      <p>{text.restore.adds(lines.length, sheets, newest)}</p>
      {game && lines.length > 0 && (
        <ol class="list history">
          {lines.slice(-LINES_SHOWN).map((line) => (
            <li key={line.entry.id} class="quiet">
              {tell({ table: merged, game }, line).says}
            </li>
          ))}
        </ol>
      )}
      <p class="quiet">{isNew ? text.restore.isNew : text.restore.merges}</p>
      <Form onSubmit={() => restore(bundle)}>
        <Submit>{text.restore.confirm}</Submit>
      </Form>
    </Dialog>
  )
}

/** Shows what a backup would add, and adds it only when asked. The page around it renders the dialog. */
export function Restore({
  label = text.restore.open,
  look,
  findGame,
}: {
  label?: string
  look?: string
  findGame?: FindGame
}): VNode {
  async function preview(file: File): Promise<void> {
    const bundle = await readTableFile(file)
    if (isRefusal(bundle)) return complain(bundle.refused)
    const additions = await additionsOf(bundle)
    if (isRefusal(additions)) return complain(additions.refused)
    const game = await findGame?.(additions.merged.charter.peek()?.game)
    await game?.ready()
    notify()
    openDialog(<Preview bundle={bundle} additions={additions} game={game} />)
  }
  return <OpenFile label={label} look={look} onFile={preview} />
}
