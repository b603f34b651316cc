import { equalityDeep } from 'lib0/function'
import type { VNode } from 'preact'
import { useDraft, useGm } from '#sdk'
import { MAX_NAME_LENGTH } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Discard, Field, Form, Submit } from '#ui/forms.tsx'
import { t } from '../../messages.ts'
import { type Lore, writtenLore } from '../../rules/lore.ts'
import { strikeLore, writeLore } from '../../rules/loreEditing.ts'
import { LoreDraft, rebased } from './draft.ts'
import { Fields } from './Fields.tsx'

/** Open lore is public, so it is saved when its writer says, not as it is typed. */
export function Editor({ id, start }: { id: string; start: Lore }): VNode {
  const { gm, journal, finish } = useGm()
  const draft = useDraft(start.name ? `lore/${id}` : `new lore/${start.kind}`, null, LoreDraft)
  const filed = writtenLore(journal).find((each) => each.id === id)
  const entry = draft.value?.to ?? filed ?? start
  function set(change: object): void {
    const { from, to } = draft.peek() ?? { from: entry, to: entry }
    const changed = { ...to, ...change }
    draft.value = equalityDeep(changed, from) ? null : { from, to: changed }
  }
  return (
    <Dialog title={start.name || t(`lore-kind-${entry.kind}-add`)}>
      <Form
        onSubmit={() => finish(() => writeLore(gm, id, rebased(draft.value, filed) ?? entry), draft.clear)}
      >
        <Field
          label={t('editor-name')}
          maxLength={MAX_NAME_LENGTH}
          focus={!filed}
          value={entry.name}
          onInput={(name) => set({ name })}
        />
        <Fields entry={entry} set={set} />
        <Submit>{t('editor-save')}</Submit>
        {draft.value && <Discard drafts={[draft]} />}
      </Form>
      {filed && (
        <Button look="plain" onClick={() => finish(() => strikeLore(journal, filed), draft.clear)}>
          {t('editor-strike')}
        </Button>
      )}
    </Dialog>
  )
}
