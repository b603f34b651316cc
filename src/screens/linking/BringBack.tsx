import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { isRefusal, refuse } from '../../journal/action.ts'
import { bringBack } from '../../table/hostCopy.ts'
import { offeredByHost } from '../../table/meeting.ts'
import { bound, Field, Form, Submit } from '../../ui/forms.tsx'
import { notify } from '../../ui/Notice.tsx'
import { go, href } from '../../ui/route.ts'
import { BackBar, Page } from '../frame/Page.tsx'
import { Porch } from '../frame/Porch.tsx'
import { tableHref } from '../paths.ts'
import { text as keys } from '../text/keys.ts'
import { text } from '../text/links.ts'

export function BringBack(): VNode {
  const code = useSignal('')
  async function fetchTable(): Promise<void> {
    const shelf = offeredByHost('kept-tables')
    const table = shelf ? await bringBack(shelf, code.value) : refuse('notKept')
    if (isRefusal(table))
      notify({ says: { ...keys.refusals, ...text.back.refusals }[table.refused], tone: 'refusal' })
    else go(tableHref(table.id), 'replace')
  }
  return (
    <>
      <BackBar to={href('join')} title={text.back.title} />
      <Page look="low">
        <Porch />
        <Form onSubmit={fetchTable}>
          <p>{text.back.explain}</p>
          <Field label={keys.typeCode} maxLength={200} {...bound(code)} />
          <Submit>{text.back.submit}</Submit>
        </Form>
      </Page>
    </>
  )
}
