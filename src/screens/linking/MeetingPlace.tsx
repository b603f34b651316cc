import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { isRefusal } from '../../journal/action.ts'
import { MAX_ADDRESS_LENGTH, meetAt, meetingPointsOf, tablesMeetingPoint } from '../../table/meeting.ts'
import { networkOf } from '../../table/network.ts'
import { Button } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '../../ui/forms.tsx'
import { notify } from '../../ui/Notice.tsx'
import { closeDialog, openDialog } from '../../ui/openDialog.ts'
import { useSitting } from '../game.ts'
import { perform } from '../play/perform.ts'
import { text } from '../text/index.ts'
import { text as links } from '../text/links.ts'

function ChooseAddress(): VNode {
  const sitting = useSitting()
  const address = useSignal(tablesMeetingPoint(sitting.table) ?? '')
  async function save(): Promise<void> {
    const ruling = meetAt(address.value)
    if (isRefusal(ruling)) notify({ says: links.meeting.refusals[ruling.refused], tone: 'refusal' })
    else if (await perform(sitting, () => ruling)) closeDialog()
  }
  return (
    <Dialog title={links.meeting.title}>
      <Form onSubmit={save}>
        <p>{links.meeting.explain}</p>
        <Field
          label={links.meeting.address}
          placeholder={links.meeting.example}
          maxLength={MAX_ADDRESS_LENGTH}
          focus
          {...bound(address)}
        />
        <Submit>{text.app.save}</Submit>
      </Form>
    </Dialog>
  )
}

/** Whether the table has a meeting point, and for the GM, a way to name one. */
export function MeetingPlace(): VNode {
  const { table } = useSitting()
  const state = networkOf(table).atMeetingPoint.value
    ? 'reached'
    : meetingPointsOf(table).length
      ? 'away'
      : 'none'
  return (
    <div class="row">
      <p class="quiet grow">
        {links.meeting[state]} {networkOf(table).hostCopyBehind.value && links.meeting.copyBehind}
      </p>
      {table.isGm.value && table.books.ledger.value && (
        <Button look="small" onClick={() => openDialog(<ChooseAddress />)}>
          {links.meeting.title}
        </Button>
      )}
    </div>
  )
}
