import type { VNode } from 'preact'
import { usePast, useTable } from '#sdk'
import { Due } from '#ui/Due.tsx'
import { Amounts } from '#ui/forms.tsx'
import { t } from '../../messages.ts'
import { townEvents } from '../../rules/events.ts'
import { type GriefTurn, grieve } from '../../rules/grief.ts'
import { namesAt } from '../names.ts'

const SCENES_RECALLED = 3

/** One turn in the round of grief, with the scenes that built those ties. */
export function Grief({ turn: { who, thing, left, most } }: { turn: GriefTurn }): VNode {
  const { table, journal, play, rule } = useTable()
  const names = namesAt(table)
  const scenes = usePast()
    .filter((entry) => entry.moves?.[0]?.[1].endsWith(thing))
    .flatMap((entry) => {
      const event = townEvents.read(entry)
      return event?.kind === 'goodScene' ? [{ id: entry.id, ...event }] : []
    })
  const remembered = scenes.filter(({ said }) => said)
  const recalled = (remembered.length ? remembered : scenes).slice(-SCENES_RECALLED)
  return (
    <Due title={t('due-grief', { name: names.thing(thing) })} help={rule('grief')}>
      <Amounts
        label={t('due-griefLeft', { left })}
        most={most}
        describe={(points) => t('due-take', { points })}
        onPick={(points) => play(() => grieve(journal, { who, points }))}
      />
      {recalled.map(({ id, who: friend, said = '' }) => (
        <p key={id} class="quiet">
          {t(said ? 'due-memory' : 'due-unwritten', {
            ofFriend: friend !== who,
            friend: names.character(friend),
            said,
          })}
        </p>
      ))}
    </Due>
  )
}
