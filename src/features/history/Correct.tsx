import type { VNode } from 'preact'
import { correctFigure, type Figure, rangeOf } from '#core/rules/corrections.ts'
import { MAX_SAID_LENGTH } from '#core/rules/input.ts'
import { t } from '#i18n/index.ts'
import { useDraft } from '#play/drafts.ts'
import { useTableContext } from '#play/game.ts'
import { useActions } from '#play/hooks.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { signedNumber } from '#ui/numbers.ts'
import { openDialog } from '#ui/openDialog.ts'

function Correct({ account }: { account: string }): VNode {
  const { game } = useTableContext()
  const { table, finish } = useActions()
  const [to, reason] = [useDraft(`correct/${account}/to`), useDraft(`correct/${account}/reason`)]
  const { journal } = table
  const figure: Figure = {
    account,
    journal,
    ledger: game.isSecretNumber?.(journal, account) ? table.ledger : undefined,
  }
  const { now, least } = rangeOf(figure)
  async function correct(): Promise<void> {
    if (!(await finish(() => correctFigure(figure, signedNumber(to.value) ?? Number.NaN, reason.value))))
      return
    to.clear()
    reason.clear()
  }
  return (
    <Dialog
      title={game.accountName(table, account)}
      subtitle={`${t('correct-now', { points: now })} ${figure.ledger ? t('correct-secret') : ''}`}
    >
      <Form onSubmit={correct}>
        {/* A phone's number pad has no minus sign. */}
        <Field numeric={least >= 0} label={t('correct-to')} maxLength={12} focus {...bound(to)} />
        <Field label={t('correct-reason')} maxLength={MAX_SAID_LENGTH} {...bound(reason)} />
        <Submit>{t('correct-save')}</Submit>
      </Form>
    </Dialog>
  )
}

/** Every number opens to its history, and that is where the GM corrects it. */
export function AccountTools({ account }: { account: string }): VNode {
  const { to } = useActions()
  return (
    <div class="row fill">
      <Button onClick={() => openDialog(<Correct account={account} />)}>{t('correct-open')}</Button>
      {account.startsWith('now/') && (
        <a class="button plain" href={to('history', account.replace('now/', 'max/'))}>
          {t('correct-maximum')}
        </a>
      )}
    </div>
  )
}
