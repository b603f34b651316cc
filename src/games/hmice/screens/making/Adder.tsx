import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { MAX_NAME_LENGTH, tidyName } from '../../../../rules/input.ts'
import { Button } from '../../../../ui/controls.tsx'
import { Field } from '../../../../ui/forms.tsx'
import { text } from '../../text/play.ts'
import type { Draft } from './draft.ts'

interface Props<Kind> {
  label: string
  unadded: Draft['unadded']
  kinds: readonly Kind[]
  name: (kind: Kind) => string
  /** Returns whether the rules allowed it. */
  onAdd: (name: string, kind: Kind) => boolean
}

/** Something with a name and one of a few kinds. Tapping its kind adds it. */
export function Adder<Kind extends string>({ label, unadded, kinds, name, onAdd }: Props<Kind>): VNode {
  const typed = unadded.value[label] ?? ''
  function type(words: string): void {
    unadded.value = { ...unadded.value, [label]: words }
  }
  function add(kind: Kind): void {
    if (onAdd(tidyName(typed), kind)) type('')
  }
  return (
    <div class="adder">
      <Field compact label={label} maxLength={MAX_NAME_LENGTH} value={typed} onInput={type} />
      <div class="chips">
        {kinds.map((kind) => (
          <Button
            key={kind}
            look={`small ${typed ? 'accented' : ''}`}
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
