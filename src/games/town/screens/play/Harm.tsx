import type { VNode } from 'preact'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Amounts } from '../../../../ui/forms.tsx'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { takeHarm } from '../../rules/character.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'

export function Harm({ who }: { who: string }): VNode {
  const { town, finish, rule } = useTown()
  return (
    <Dialog title={text.harm.title} help={rule('corruption')}>
      {TRACK_KINDS.map((track) => (
        <Amounts
          key={track}
          label={text.harm.of[track]}
          most={12}
          describe={(points) => text.harm.take(points, track)}
          onPick={(points) => finish(() => takeHarm(town, { who, track, points }))}
        />
      ))}
    </Dialog>
  )
}
