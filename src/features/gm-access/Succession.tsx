import { KeyRound, Lamp } from 'lucide-preact'
import type { VNode } from 'preact'
import { acceptTable, cancelOffer, offerTable, takeTableBack } from '#core/access/succession.ts'
import { isCurrentGm, isDisplay, type Member, nextGmAt } from '#core/table/tableMeta.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'
import { perform } from '#play/perform.ts'
import { phoneOf } from '#play/phoneOf.ts'
import { Button } from '#ui/controls.tsx'
import { confirm, Dialog } from '#ui/Dialog.tsx'
import { Form, Submit } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { go } from '#ui/route.ts'
import { confirmTakeBack, EnterCode } from './RecoveryCode.tsx'

function ChooseNextGm(): VNode {
  const context = useTableContext()
  const { table } = context
  const players = [...table.members.value.values()].filter(
    (member) =>
      !member.removed &&
      !member.left &&
      !isCurrentGm(member, table.meta.value) &&
      !isDisplay(table.texts, member.id),
  )
  // It asks first, because the offer carries the ledger's key, and cancelling does not take that back.
  const offer = (player: Member): void =>
    confirm(
      t('keys-handOver-to', { phone: phoneOf(context, player.id) }),
      t.all('keys-handOver-means'),
      t('keys-handOver-confirm'),
      () => offerTable(table, player),
    )
  return (
    <Dialog title={t('keys-handOver-title')}>
      {players.length === 0 && <p>{t('keys-handOver-nobody')}</p>}
      {players.map((player) => (
        <Button key={player.id} onClick={() => offer(player)}>
          {phoneOf(context, player.id)}
        </Button>
      ))}
      <Button look="plain" onClick={closeDialog}>
        {t('keys-handOver-keep')}
      </Button>
    </Dialog>
  )
}

export function HandOver(): VNode {
  const context = useTableContext()
  const nextGm = nextGmAt(context.table.journal)
  if (!nextGm)
    return (
      <Button icon={Lamp} onClick={() => openDialog(<ChooseNextGm />)}>
        {t('keys-handOver-title')}
      </Button>
    )
  return (
    <div class="row">
      <p class="grow">{t('keys-handOver-waiting', { phone: phoneOf(context, nextGm) })}</p>
      <Button look="small" onClick={() => perform(context, cancelOffer)}>
        {t('keys-handOver-callOff')}
      </Button>
    </div>
  )
}

export function AnswerOffer(): VNode {
  const context = useTableContext()
  async function accept(): Promise<void> {
    const refusal = await acceptTable(context.table)
    if (refusal) notify({ says: t(`refusal-${refusal.refused}`), tone: 'refusal' })
    else go(tableHref(context.table.id))
  }
  return (
    <Form onSubmit={accept}>
      <p>{t('keys-heir-means')}</p>
      <div class="row fill">
        <Submit look="small primary">{t('keys-heir-accept')}</Submit>
        <Button look="small" onClick={() => perform(context, cancelOffer)}>
          {t('keys-heir-decline')}
        </Button>
      </div>
    </Form>
  )
}

export function TakeBack({ look }: { look?: string }): VNode {
  const { table } = useTableContext()
  async function takeBack(): Promise<void> {
    if (await takeTableBack(table)) go(tableHref(table.id))
    else openDialog(<EnterCode />)
  }
  return (
    <Button look={look} icon={look ? undefined : Lamp} onClick={() => confirmTakeBack(takeBack)}>
      {t('keys-takeBack-title')}
    </Button>
  )
}

/** The ways for a phone that is not the GM's to become it. */
export function BecomeGm(): VNode {
  const { table } = useTableContext()
  return (
    <>
      {table.membership.value.recoveryCodes.length > 0 && <TakeBack />}
      <Button icon={KeyRound} onClick={() => openDialog(<EnterCode />)}>
        {t('keys-iAmGm')}
      </Button>
    </>
  )
}
