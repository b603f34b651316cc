import type { VNode } from 'preact'
import { sealedText } from '#core/content/sealedText.ts'
import { type Action, isRefusal, type Refusal } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { SealedNote } from '#core/rules/sealedNotes.ts'
import { LiveField } from '#play/fields.tsx'
import { useTableContext } from '#play/game.ts'
import { report } from '#play/perform.ts'
import type { FieldLook } from '#ui/forms.tsx'

/** A text in the ledger, saved as it is typed. */
export function PrepField({
  note,
  ...look
}: FieldLook & { note: (ledger: Journal) => SealedNote }): VNode | null {
  const { table } = useTableContext()
  if (!table.ledger) return null
  const { of } = note(table.ledger)
  return (
    <LiveField
      key={of}
      {...look}
      name={`prep/${of}`}
      open={() => sealedText(table, note, { kind: 'prep' })}
    />
  )
}

/** Plays a rule whose result is on the screen already, so that only a refusal gets a notice. */
export function useQuietPlay(): (rule: () => Action | Refusal) => Promise<boolean> {
  const context = useTableContext()
  return async (rule) => {
    const outcome = await context.table.act(rule)
    return !isRefusal(outcome) || report(context, outcome)
  }
}
