import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Line } from '../../journal/line.ts'
import { catchUp } from '../../rules/seating.ts'
import { Button, Due } from '../../ui/controls.tsx'
import { closeDialog, Dialog, openDialog } from '../../ui/Dialog.tsx'
import { useSitting } from '../game.ts'
import { tell } from '../telling.ts'
import { text } from '../text/play.ts'
import { usePast } from './usePast.ts'

interface Props {
  who: string
  since: number
  /** How things stand after these lines, in the game's words. */
  sumUp?: (missed: Line[]) => string
}

/** The turns of the story that a character missed, and anything that was done to them. */
function Missed({ who, since, sumUp }: Props): VNode {
  const sitting = useSitting()
  const { table } = sitting
  const missed = usePast().filter(({ entry }) => entry.at > since)
  const told = missed
    .map((line) => ({ id: line.entry.id, ...tell(sitting, line) }))
    .filter(({ notable, to }) => notable || to?.includes(who))

  // Having opened it is enough, however it is closed.
  useEffect(() => void table.act(() => catchUp(table.journal, who)), [table, who])

  return (
    <Dialog title={text.catchUp.title} subtitle={sumUp?.(missed)}>
      {told.length === 0 && <p>{text.catchUp.quiet}</p>}
      <ol class="stack">
        {told.map(({ id, says, quote, heading }) => (
          <li key={id} class={heading ? 'name' : undefined}>
            {says} {quote && <q class="quiet">{quote}</q>}
          </li>
        ))}
      </ol>
      <Button look="primary" onClick={closeDialog}>
        {text.catchUp.done}
      </Button>
    </Dialog>
  )
}

export const CatchUp = (props: Props): VNode => (
  <Due title={text.catchUp.title}>
    <Button look="primary" onClick={() => openDialog(<Missed {...props} />)}>
      {text.catchUp.read}
    </Button>
  </Due>
)
