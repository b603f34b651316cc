import type { VNode } from 'preact'
import { usePast } from '../../../../screens/play/usePast.ts'
import { Due } from '../../../../ui/Due.tsx'
import { Amounts } from '../../../../ui/forms.tsx'
import { type GriefTurn, grieve } from '../../rules/grief.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'
import { deedOf } from './telling.ts'

const SCENES_RECALLED = 3

/** One turn in the round of grief, with the scenes that built those ties. */
export function Grief({ turn: { who, thing, left, most } }: { turn: GriefTurn }): VNode {
  const { town, names, play, rule } = useTown()
  const scenes = usePast()
    .filter(({ entry }) => entry.moves?.[0]?.[1].endsWith(thing))
    .flatMap((line) => {
      const deed = deedOf(line)
      return deed?.kind === 'goodScene' ? [{ id: line.entry.id, ...deed }] : []
    })
  const friend = (id: string): string | undefined => (id === who ? undefined : names.character(id))
  const remembered = scenes.filter(({ said }) => said)
  return (
    <Due title={text.due.grief(names.thing(thing))} help={rule('grief')}>
      <Amounts
        label={text.due.griefLeft(left)}
        most={most}
        describe={text.due.take}
        onPick={(points) => play(() => grieve(town, { who, points }))}
      />
      {(remembered.length ? remembered : scenes).slice(-SCENES_RECALLED).map((scene) => (
        <p key={scene.id} class="quiet">
          {scene.said
            ? text.due.memory(friend(scene.who), scene.said)
            : text.due.unwritten(friend(scene.who))}
        </p>
      ))}
    </Due>
  )
}
