import { signal } from '@preact/signals'
import { useGm } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { closeDialog } from '#ui/openDialog.ts'
import { go } from '#ui/route.ts'
import { addDraft, type ThreatDraft } from '../../rules/drafts.ts'

/** The draft whose editor is unfolded. */
export const editing = signal<string | undefined>(undefined)

/** Gives a function that starts a draft on a thing, and unfolds it on that thing's page in Prep. */
export function useNewDraft(of: string): (words?: Pick<ThreatDraft, 'name' | 'harms'>) => Promise<void> {
  const { gm, play, to } = useGm()
  return async (words) => {
    const [id, page] = [newId(), to('prep', 'thing', of)]
    if (!(await play(() => addDraft(gm, { id, of, ...words })))) return
    editing.value = id
    closeDialog()
    if (location.hash !== page) go(page)
  }
}
