import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { correctFigure, type Figure, standingOf } from '../../rules/corrections.ts'
import { MAX_SAID_LENGTH } from '../../rules/input.ts'
import { Button } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '../../ui/forms.tsx'
import { signedNumber } from '../../ui/numbers.ts'
import { openDialog } from '../../ui/openDialog.ts'
import { useSitting } from '../game.ts'
import { text } from '../text/play.ts'
import { usePlay } from './hand.ts'

function Correct({ account }: { account: string }): VNode {
  const narrator = useSitting().game.narrator()
  const { table, finish } = usePlay()
  const [to, reason] = [useSignal(''), useSignal('')]
  const { journal } = table
  const figure: Figure = {
    account,
    journal,
    ledger: narrator?.isSecretNumber(journal, account) ? table.ledger : undefined,
  }
  const { now, least } = standingOf(figure)
  return (
    <Dialog
      title={narrator?.accountName(table, account) ?? ''}
      subtitle={`${text.correct.now(now)} ${figure.ledger ? text.correct.secret : ''}`}
    >
      <Form
        onSubmit={() =>
          finish(() => correctFigure(figure, signedNumber(to.value) ?? Number.NaN, reason.value))
        }
      >
        {/* A phone's number pad has no minus sign. */}
        <Field numeric={least >= 0} label={text.correct.to} maxLength={12} focus {...bound(to)} />
        <Field label={text.correct.reason} maxLength={MAX_SAID_LENGTH} {...bound(reason)} />
        <Submit>{text.correct.save}</Submit>
      </Form>
    </Dialog>
  )
}

/** Every number opens to its history, and that is where the GM corrects it. */
export function AccountTools({ account }: { account: string }): VNode {
  const { to } = usePlay()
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
