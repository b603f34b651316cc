import { useSignal } from '@preact/signals'
import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { MAX_NAME_LENGTH, tidyName } from '../../../../rules/input.ts'
import { Button, bound, Field } from '../../../../ui/controls.tsx'
import { text } from '../../text/play.ts'

interface Props<Kind> {
  label: string
  kinds: readonly Kind[]
  name: (kind: Kind) => string
  /** Returns whether the rules allowed it. */
  onAdd: (name: string, kind: Kind) => boolean
}

/** Something with a name and one of a few kinds. Tapping its kind adds it. */
export function Adder<Kind extends string>({ label, kinds, name, onAdd }: Props<Kind>): VNode {
  const typed = useSignal('')
  function add(kind: Kind): void {
    if (onAdd(tidyName(typed.value), kind)) typed.value = ''
  }
  return (
    <div class="adder">
      <Field compact label={label} maxLength={MAX_NAME_LENGTH} {...bound(typed)} />
      <div class="chips">
        {kinds.map((kind) => (
          <Button
            key={kind}
            look={`small ${typed.value ? 'accented' : ''}`}
            icon={Plus}
            label={text.making.addAs(name(kind))}
            onClick={() => add(kind)}
          >
            {name(kind)}
          </Button>
        ))}
      </div>
    </div>
  )
}
