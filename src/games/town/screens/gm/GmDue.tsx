import type { VNode } from 'preact'
import { ShowCode } from '../../../../screens/gmKeys.tsx'
import { Button, Due } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/Dialog.tsx'
import { groupHasNoCreep } from '../../rules/creep.ts'
import { MARKS, markDue, markPerson } from '../../rules/ledger.ts'
import { characters } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/index.ts'
import { UnsettleRow } from './dialogs.tsx'
import { useGm } from './useGm.ts'

/** The most pressing of the things that wait on the GM. */
export function GmDue(): VNode | null {
  const { table, gm, town, play } = useGm()
  const { codeWrittenDown, practice } = table.seat.value
  const confidant = markDue(gm)

  if (confidant) {
    return (
      <Due title={gmText.due.confided(confidant.name)}>
        <p>{gmText.due.confidedWhy}</p>
        <div class="row fill">
          {MARKS.map((mark) => (
            <Button
              key={mark}
              look="small"
              onClick={() => play(() => markPerson(gm, { thing: confidant.id, mark }))}
            >
              {text.marks[mark]}
            </Button>
          ))}
        </div>
      </Due>
    )
  }
  if (groupHasNoCreep(town)) {
    return (
      <Due title={gmText.due.noCreep}>
        <p>{gmText.due.noCreepWhy}</p>
        <UnsettleRow name={gmText.unsettle.everyone} to={[...characters(town).keys()]} />
      </Due>
    )
  }
  if (codeWrittenDown || practice) return null
  return (
    <Due title={gmText.due.code}>
      <p>{gmText.due.codeWhy}</p>
      <Button onClick={() => openDialog(<ShowCode />)}>{gmText.due.showCode}</Button>
    </Due>
  )
}
