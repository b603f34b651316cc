import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Amounts, Switch } from '../../../../ui/forms.tsx'
import { hurt, mend } from '../../rules/injuries.ts'
import { buildOf } from '../../rules/mouse.ts'
import { text } from '../../text/play.ts'
import { useTale } from '../useTale.ts'

export function Harm({ who }: { who: string }): VNode {
  const { tale, finish, rule } = useTale()
  const { armour } = buildOf(tale, who)
  const armoured = useSignal(true)
  return (
    <Dialog title={text.harm.title} help={rule('damage')}>
      <Amounts
        label={text.harm.heal}
        most={6}
        sign="+"
        describe={text.harm.gain}
        onPick={(points) => finish(() => mend(tale, { who, points }))}
      />
      {armour > 0 && (
        <Switch on={armoured.value} onToggle={() => (armoured.value = !armoured.value)}>
          {text.harm.armoured(armour)}
        </Switch>
      )}
      <Amounts
        label={text.harm.take}
        most={18}
        look="danger"
        describe={text.harm.lose}
        onPick={(points) => finish(() => hurt(tale, { of: newId(), who, points, armoured: armoured.value }))}
      />
    </Dialog>
  )
}
