import { useSignal } from '@preact/signals'
import { Delete } from 'lucide-preact'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { lock, PIN_LENGTH, setPin, unlock } from '#core/access/lock.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { Page } from '#play/Page.tsx'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { notify } from '#ui/Notice.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { Pips } from '#ui/Pips.tsx'
import { EnterCode, ShowCode } from './RecoveryCode.tsx'

export function PinPad({ prompt, onPin }: { prompt: string; onPin: (pin: string) => void }): VNode {
  const typed = useSignal('')

  function press(key: string): void {
    const pin = key === 'Backspace' ? typed.value.slice(0, -1) : typed.value + key
    typed.value = pin.length < PIN_LENGTH ? pin : ''
    if (pin.length === PIN_LENGTH) onPin(pin)
  }

  useLayoutEffect(() => {
    const listen = ({ key, target }: KeyboardEvent): unknown =>
      /^(\d|Backspace)$/.test(key) && !(target instanceof HTMLInputElement) && press(key)
    addEventListener('keydown', listen)
    return () => removeEventListener('keydown', listen)
  })

  return (
    <div class="pinpad">
      <p role="status">{prompt}</p>
      <Pips kind="pin" count={typed.value.length} of={PIN_LENGTH} />
      <div>
        {[...'1234567890'].map((digit) => (
          <Button key={digit} onClick={() => press(digit)}>
            {digit}
          </Button>
        ))}
        <Button look="plain" icon={Delete} label={t('keys-erase')} onClick={() => press('Backspace')} />
      </div>
    </div>
  )
}

function ChoosePin({ next }: { next?: () => Promise<void> }): VNode {
  const { table } = useTableContext()
  const first = useSignal<string | undefined>(undefined)
  const prompt = useSignal(t('keys-newPin'))
  async function onPin(pin: string): Promise<void> {
    if (first.value === pin) {
      await setPin(table, pin)
      closeDialog()
      if (next) await next()
      else notify({ says: t('keys-pinSet') })
      return
    }
    prompt.value = first.value ? t('keys-pinsDiffer') : t('keys-pinAgain')
    first.value = first.value ? undefined : pin
  }
  return (
    <Dialog title={t('keys-choosePin')} subtitle={t('keys-pinExplained')}>
      <PinPad prompt={prompt.value} onPin={onPin} />
    </Dialog>
  )
}

/** Only the recovery code gets past a forgotten PIN, so it is shown first. */
function afterCodeIsWrittenDown(table: Table, next: () => void): void {
  const { codeWrittenDown, codeOnPaper } = table.membership.peek()
  if (codeWrittenDown || codeOnPaper) next()
  else openDialog(<ShowCode next={next} />)
}

export const choosePin = (table: Table): void =>
  afterCodeIsWrittenDown(table, () => openDialog(<ChoosePin />))

/** `first` runs only once the lock is sure to follow: a GM can still back out of choosing a PIN. */
export function lockLedger(table: Table, first?: () => Promise<void>): void {
  const close = (): Promise<void> => lock(table)
  const next = first ? () => first().finally(close) : close
  afterCodeIsWrittenDown(table, () =>
    table.membership.peek().lock ? next() : openDialog(<ChoosePin next={next} />),
  )
}

export function Locked(): VNode {
  const { table } = useTableContext()
  const prompt = useSignal(t('keys-enterPin'))
  async function tryPin(pin: string): Promise<void> {
    const refusal = await unlock(table, pin)
    if (refusal) prompt.value = t(`refusal-${refusal.refused}`)
  }
  return (
    <Page>
      <div class="empty">
        <h1>{t('keys-locked')}</h1>
        <PinPad prompt={prompt.value} onPin={tryPin} />
        <Button look="plain" onClick={() => openDialog(<EnterCode />)}>
          {t('keys-forgotPin')}
        </Button>
      </div>
    </Page>
  )
}
