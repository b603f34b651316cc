import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { isRefusal, refuse } from '#core/journal/action.ts'
import { hostsMeetingPoint, offeredByHost } from '#core/table/meeting.ts'
import { t } from '#i18n/index.ts'
import { restoreHostCopy } from '#net/meeting/hostCopy.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { Porch } from '#ui/Porch.tsx'
import { go, href } from '#ui/route.ts'

export function BringBack(): VNode {
  const code = useSignal('')
  async function fetchTable(): Promise<void> {
    const [storeUrl, relayUrl] = [offeredByHost('kept-tables'), hostsMeetingPoint()]
    const table =
      storeUrl && relayUrl ? await restoreHostCopy(storeUrl, relayUrl, code.value) : refuse('notKept')
    if (isRefusal(table)) notify({ says: t(`refusal-${table.refused}`), tone: 'refusal' })
    else go(tableHref(table.id), 'replace')
  }
  return (
    <>
      <BackBar to={href('join')} title={t('bringBack-title')} />
      <Page look="low">
        <Porch />
        <Form onSubmit={fetchTable}>
          <p>{t('bringBack-explain')}</p>
          <Field label={t('keys-typeCode')} verbatim maxLength={200} {...bound(code)} />
          <Submit>{t('bringBack-submit')}</Submit>
        </Form>
      </Page>
    </>
  )
}
