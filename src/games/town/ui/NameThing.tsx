import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import * as v from 'valibot'
import { useDraft } from '#sdk'
import { MAX_NAME_LENGTH, newId } from '#sdk/rules.ts'
import { Dialog } from '#ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { t } from '../messages.ts'
import { type NewThing, THING_KINDS } from '../rules/things.ts'
import { Improvised } from './Improvised.tsx'
import { KindChoice, PublicPortrait } from './things.tsx'

interface NameThingProps {
  /** Names the draft, so that different forms do not share one. */
  form?: string
  title: string
  from?: Partial<NewThing>
  submit: string
  /** Resolves to whether the thing was saved. */
  onSubmit: (thing: NewThing) => Promise<boolean>
  extra?: (thing: NewThing, clear: () => void) => ComponentChildren
}

export function NameThing({ form, title, from = {}, submit, onSubmit, extra }: NameThingProps): VNode {
  const [id] = useState(from.id ?? newId)
  const about = from.id ?? form ?? from.kind ?? 'new'
  const name = useDraft(`thing/${about}/name`, from.name ?? '')
  const kind = useDraft(`thing/${about}/kind`, from.kind ?? 'place', v.picklist(THING_KINDS))
  function clear(): void {
    name.clear()
    kind.clear()
  }
  const thing = { id, name: name.value, kind: kind.value }
  const field = <Field label={t('town-name')} maxLength={MAX_NAME_LENGTH} focus {...bound(name)} />
  return (
    <Dialog title={title}>
      {from.id && <PublicPortrait of={id} />}
      <Form onSubmit={async () => (await onSubmit({ id, name: name.value, kind: kind.value })) && clear()}>
        {from.id ? (
          field
        ) : (
          <Improvised id={id} kind={kind.value} name={name}>
            {field}
          </Improvised>
        )}
        <KindChoice label={t('town-kind')} chosen={kind.value} onChoose={(each) => (kind.value = each)} />
        <Submit>{submit}</Submit>
        {extra?.(thing, clear)}
      </Form>
    </Dialog>
  )
}
