import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { Button, bound, Field, Form } from '../../../../ui/controls.tsx'
import { Dialog, openDialog } from '../../../../ui/Dialog.tsx'
import { wholeNumber } from '../../../../ui/numbers.ts'
import { correct, isSecretNumber, numberIn } from '../../rules/corrections.ts'
import { MAX_SAID_LENGTH } from '../../rules/ruling.ts'
import { text } from '../../text/gm.ts'
import { accountName } from '../play/telling.ts'
import { useGm } from './useGm.ts'

function Correct({ account }: { account: string }): VNode {
  const { table, gm, finish } = useGm()
  const [to, reason] = [useSignal(''), useSignal('')]
  const about = [
    text.correct.now(numberIn(gm, account)),
    isSecretNumber(gm, account) ? text.correct.secret : '',
  ]
  return (
    <Dialog title={accountName(table, account)} subtitle={about.join(' ')}>
      <Form
        onSubmit={() =>
          finish(() =>
            correct(gm, { account, to: wholeNumber(to.value) ?? Number.NaN, reason: reason.value }),
          )
        }
      >
        <Field numeric label={text.correct.to} maxLength={12} focus {...bound(to)} />
        <Field label={text.correct.reason} maxLength={MAX_SAID_LENGTH} {...bound(reason)} />
        <button type="submit" class="button primary">
          {text.correct.save}
        </button>
      </Form>
    </Dialog>
  )
}

/** Every number opens to its history, and that is where the GM corrects it. */
export function AccountTools({ account }: { account: string }): VNode | null {
  const { table, to } = useGm()
  if (!table.ledger) return null
  return (
    <div class="row fill">
      <Button onClick={() => openDialog(<Correct account={account} />)}>{text.correct.open}</Button>
      {account.startsWith('now/') && (
        <a class="button plain" href={to('history', account.replace('now/', 'max/'))}>
          {text.correct.maximum}
        </a>
      )}
    </div>
  )
}
