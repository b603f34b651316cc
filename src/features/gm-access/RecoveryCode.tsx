import { useSignal } from '@preact/signals'
import { RefreshCw } from 'lucide-preact'
import type { VNode } from 'preact'
import { changeCode } from '#core/access/codeChange.ts'
import { storeCodes } from '#core/access/ledgerCodes.ts'
import { unlockWithCode } from '#core/access/lock.ts'
import { takeOver } from '#core/access/succession.ts'
import { inGroups } from '#core/crypto/recoveryCode.ts'
import { gmPhones, nextGmAt } from '#core/table/tableMeta.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'
import { phoneOf } from '#play/phoneOf.ts'
import { Button } from '#ui/controls.tsx'
import { confirm, Dialog } from '#ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { go } from '#ui/route.ts'

/** `next` follows once the code is written down. */
export function ShowCode({ next }: { next?: () => void }): VNode {
  const { table } = useTableContext()
  const { codeWrittenDown, codeOnPaper } = table.membership.value
  const code = table.store.ledger.value?.codes.at(-1) ?? ''
  async function done(): Promise<void> {
    // A full phone must still be able to lock. It will only ask for the code to be written down again.
    await storeCodes(table, [code], { codeWrittenDown: true }).catch(() => undefined)
    closeDialog()
    next?.()
  }
  return (
    <Dialog title={t('keys-code')}>
      {codeOnPaper && !codeWrittenDown && <p class="problem">{t('keys-newCode-replacesOld')}</p>}
      <p>{t('keys-codeExplained')}</p>
      <p class="code" translate={false}>
        {inGroups(code).join(' ')}
      </p>
      <Button look="primary" onClick={done}>
        {t('keys-writtenDown')}
      </Button>
    </Dialog>
  )
}

export const showNewCode = (): void => openDialog(<ShowCode />)

export function ChangeCode(): VNode {
  const context = useTableContext()
  const { table } = context
  function ask(): void {
    const others = gmPhones(table.journal)
      .filter(({ id, left }) => id !== table.membership.peek().member && !left)
      .map(({ id }) => id)
      .concat(nextGmAt(table.journal) ?? [])
      .map((id) => phoneOf(context, id))
    confirm(
      t('keys-newCode-title'),
      others.length
        ? [t('keys-newCode-means'), t('keys-newCode-alsoSentTo', { phones: others })]
        : [t('keys-newCode-means')],
      t('keys-newCode-confirm'),
      async () => {
        if (await changeCode(table)) showNewCode()
      },
    )
  }
  return (
    <Button icon={RefreshCw} onClick={ask}>
      {t('keys-newCode-title')}
    </Button>
  )
}

export const confirmTakeBack = (proceed: () => Promise<void>): void =>
  confirm(t('keys-takeBack-title'), t.all('keys-takeBack-means'), t('keys-takeBack-confirm'), proceed)

export function EnterCode(): VNode {
  const { table } = useTableContext()
  const code = useSignal('')
  async function open(takingBack = false): Promise<void> {
    const why = (await unlockWithCode(table, code.value, takingBack))?.refused
    if (why === 'codeEarlier') confirmTakeBack(() => open(true))
    else if (why) notify({ says: t(`refusal-${why}`), tone: 'refusal' })
    else go(tableHref(table.id))
  }
  async function startAfresh(): Promise<void> {
    await takeOver(table)
    go(tableHref(table.id))
  }
  return (
    <Dialog title={t('keys-code')}>
      <Form onSubmit={open}>
        <Field label={t('keys-typeCode')} verbatim maxLength={200} focus {...bound(code)} />
        <Submit>{t('keys-openLedger')}</Submit>
      </Form>
      {/* Not on the GM's own phone, where it would let anyone past the lock. */}
      {!table.isGm.value && (
        <Button
          look="plain"
          onClick={() =>
            confirm(t('keys-lost-title'), t.all('keys-lost-means'), t('keys-lost-confirm'), startAfresh)
          }
        >
          {t('keys-lost-title')}
        </Button>
      )}
    </Dialog>
  )
}
