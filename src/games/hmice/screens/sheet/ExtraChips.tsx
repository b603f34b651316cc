import type { VNode } from 'preact'
import { useRead } from '../../../../screens/play/hand.ts'
import { buildOf } from '../../rules/mouse.ts'
import { hasFocus } from '../../rules/sums.ts'
import { text } from '../../text/index.ts'
import { Chip } from '../Chip.tsx'
import { thingName } from '../names.ts'
import { useExtras } from '../useExtras.ts'

/** The familiarities and the Focus that the next roll will use. */
export function ExtraChips({ who, children }: { who: string; children?: VNode }): VNode {
  const { extras, change } = useExtras(who)
  const { known, focused } = useRead((tale) => ({
    known: buildOf(tale, who).familiarities,
    focused: hasFocus(tale, who),
  }))
  const chosen = extras.familiarities
  const toggle = (name: string): void =>
    change({
      familiarities: chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name],
    })
  return (
    <fieldset class="chips extras" aria-label={text.sheet.bring}>
      {children}
      {focused && (
        <Chip on={extras.focus} onToggle={() => change({ focus: !extras.focus })}>
          {text.sheet.useFocus}
        </Chip>
      )}
      {known.map(({ name, rank }) => (
        <Chip key={name} on={chosen.includes(name)} onToggle={() => toggle(name)}>
          {thingName(name)} {text.signed(rank)}
        </Chip>
      ))}
    </fieldset>
  )
}
