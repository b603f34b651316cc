import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { sum } from '../../../../journal/dice.ts'
import { net } from '../../../../journal/track.ts'
import { catchUp } from '../../../../rules/seating.ts'
import { useSitting } from '../../../../screens/game.ts'
import { Button } from '../../../../ui/controls.tsx'
import { closeDialog, Dialog } from '../../../../ui/Dialog.tsx'
import { XP } from '../../rules/accounts.ts'
import type { TownDeed } from '../../rules/deeds.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'
import { deedOf, tellDeed } from './telling.ts'
import { usePast } from './usePast.ts'

const NOTABLE: TownDeed['kind'][] = [
  'session',
  'character',
  'thing',
  'event',
  'creature',
  'fall',
  'lose',
  'sacrifice',
  'afflict',
  'teach',
  'castEnds',
  'disclose',
  'houseRule',
]

/** The turns of the story that a character missed, and anything that was done to them. */
export function CatchUp({ who, since }: { who: string; since: number }): VNode {
  const sitting = useSitting()
  const { table, town } = useTown()
  const missed = usePast().filter(({ entry }) => entry.at > since)
  const deeds = missed.map((line) => ({ line, deed: deedOf(line) }))
  const notable = deeds.filter(
    ({ deed }) => deed && (NOTABLE.includes(deed.kind) || ('to' in deed && [deed.to].flat().includes(who))),
  )
  const mornings = deeds.filter(({ deed }) => deed?.kind === 'morning').length

  // Having opened it is enough, however it is closed.
  useEffect(() => void table.act(() => catchUp(town, who)), [table, town, who])

  return (
    <Dialog
      title={text.due.catchUp}
      subtitle={text.catchUp.standing(mornings, sum(missed.map((line) => net(line, XP))))}
    >
      {notable.length === 0 && <p>{text.catchUp.quiet}</p>}
      <ol class="stack">
        {notable.map(({ line }) => {
          const { says, quote, heading } = tellDeed(sitting, line) ?? {}
          return (
            <li key={line.entry.id} class={heading ? 'name' : undefined}>
              {says} {quote && <q class="quiet">{quote}</q>}
            </li>
          )
        })}
      </ol>
      <Button look="primary" onClick={closeDialog}>
        {text.catchUp.done}
      </Button>
    </Dialog>
  )
}
