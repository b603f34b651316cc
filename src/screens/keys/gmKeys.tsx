import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { lock, setPin, unlock, unlockWithCode } from '../../table/lock.ts'
import { inGroups } from '../../table/recoveryCode.ts'
import { takeOver } from '../../table/succession.ts'
import type { Table } from '../../table/table.ts'
import { Button } from '../../ui/controls.tsx'
import { confirm, Dialog } from '../../ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '../../ui/forms.tsx'
import { notify } from '../../ui/Notice.tsx'
import { closeDialog, openDialog } from '../../ui/openDialog.ts'
import { go } from '../../ui/route.ts'
import { Page } from '../frame/Page.tsx'
import { useSitting } from '../game.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/keys.ts'
import { PinPad } from './PinPad.tsx'

export function ShowCode(): VNode {
  const { table } = useSitting()
  async function done(): Promise<void> {
    await table.changeSeat({ codeWrittenDown: true })
    closeDialog()
  }
  return (
    <Dialog title={text.code}>
      <p>{text.codeExplained}</p>
      <p class="code" translate={false}>
        {inGroups(table.seat.value.recoveryCodes.at(-1) ?? '').join(' ')}
      </p>
      <Button look="primary" onClick={done}>
        {text.writtenDown}
      </Button>
    </Dialog>
  )
}

export function EnterCode(): VNode {
  const { table } = useSitting()
  const code = useSignal('')
  const { takeBack, lost } = text
  async function open(takingBack = false): Promise<void> {
    const why = (await unlockWithCode(table, code.value, takingBack))?.refused
    if (why === 'codeEarlier') confirm(takeBack.title, takeBack.means, takeBack.confirm, () => open(true))
    else if (why) notify({ says: text.refusals[why], tone: 'refusal' })
    else go(tableHref(table.id))
  }
  async function startAfresh(): Promise<void> {
    await takeOver(table)
    go(tableHref(table.id))
  }
  return (
    <Dialog title={text.code}>
      <Form onSubmit={open}>
        <Field label={text.typeCode} maxLength={200} focus {...bound(code)} />
        <Submit>{text.openLedger}</Submit>
      </Form>
      {/* Not on the GM's own phone, where it would let anyone past the lock. */}
      {!table.isGm.value && (
        <Button look="plain" onClick={() => confirm(lost.title, lost.means, lost.confirm, startAfresh)}>
          {lost.title}
        </Button>
      )}
    </Dialog>
  )
}

export function ChoosePin({ thenLock }: { thenLock?: boolean }): VNode {
  const { table } = useSitting()
  const first = useSignal<string | undefined>(undefined)
  const prompt = useSignal(text.newPin)
  async function take(pin: string): Promise<void> {
    if (first.value === pin) {
      await setPin(table, pin)
      closeDialog()
      if (thenLock) await lock(table)
      else notify({ says: text.pinSet })
      return
    }
    prompt.value = first.value ? text.pinsDiffer : text.pinAgain
    first.value = first.value ? undefined : pin
  }
  return (
    <Dialog title={text.choosePin} subtitle={text.pinExplained}>
      <PinPad prompt={prompt.value} onPin={take} />
    </Dialog>
  )
}

export function lockLedger(table: Table): void {
  if (table.seat.peek().lock) lock(table)
  else openDialog(<ChoosePin thenLock />)
}

export function Locked(): VNode {
  const { table } = useSitting()
  const prompt = useSignal(text.enterPin)
  async function tryPin(pin: string): Promise<void> {
    const refusal = await unlock(table, pin)
    if (refusal) prompt.value = text.refusals[refusal.refused]
  }
  return (
    <Page>
      <div class="empty">
        <h1>{text.locked}</h1>
        <PinPad prompt={prompt.value} onPin={tryPin} />
        <Button look="plain" onClick={() => openDialog(<EnterCode />)}>
          {text.forgotPin}
        </Button>
      </div>
    </Page>
  )
}
