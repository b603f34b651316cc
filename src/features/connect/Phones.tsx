import { Eye, QrCode } from 'lucide-preact'
import type { VNode } from 'preact'
import { mayHoldCode } from '#core/access/codeChange.ts'
import { leftOut } from '#core/access/leftOut.ts'
import { isRefusal } from '#core/journal/action.ts'
import { MAX_ADDRESS_LENGTH, meetAt, meetingPointsOf, tablesMeetingPoint } from '#core/table/meeting.ts'
import { readmit } from '#core/table/membership.ts'
import type { Member } from '#core/table/tableMeta.ts'
import { showNewCode } from '#features/gm-access/RecoveryCode.tsx'
import { t } from '#i18n/index.ts'
import { networkOf } from '#net/network.ts'
import { type Delivery, deliveries } from '#play/delivery.ts'
import { useDraft } from '#play/drafts.ts'
import { useTableContext } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'
import { perform } from '#play/perform.ts'
import { phoneNumber, phoneOf } from '#play/phoneOf.ts'
import { Button, Section } from '#ui/controls.tsx'
import { confirm, Dialog } from '#ui/Dialog.tsx'
import { bound, Field, Form, Submit, Switch } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { Lamp } from './LinkMark.tsx'
import { keepsAwake, toggleAwake, wakeLockRefused } from './wakeLock.ts'

function ChooseAddress(): VNode {
  const context = useTableContext()
  const address = useDraft('meeting point', tablesMeetingPoint(context.table) ?? '')
  async function save(): Promise<void> {
    const result = meetAt(address.value)
    if (isRefusal(result)) notify({ says: t(`refusal-${result.refused}`), tone: 'refusal' })
    else if (await perform(context, () => result, address.clear)) closeDialog()
  }
  return (
    <Dialog title={t('meeting-title')}>
      <Form onSubmit={save}>
        <p>{t('meeting-explain')}</p>
        <Field
          label={t('meeting-address')}
          placeholder={t('meeting-example')}
          maxLength={MAX_ADDRESS_LENGTH}
          focus
          verbatim
          {...bound(address)}
        />
        <Submit>{t('app-save')}</Submit>
      </Form>
    </Dialog>
  )
}

/** Whether the table has a meeting point, and for the GM, a way to name one. */
function MeetingPointRow(): VNode {
  const { table } = useTableContext()
  const { meetingPoint, hostCopyBehind } = networkOf(table)
  function state(): 'none' | 'away' | 'full' | 'relaying' | 'reached' {
    if (!meetingPoint.connected.value) return meetingPointsOf(table).length ? 'away' : 'none'
    if (meetingPoint.isFull.value) return 'full'
    return meetingPoint.relaying.value ? 'relaying' : 'reached'
  }
  return (
    <div class="row">
      <p class="quiet grow">
        {t(`meeting-${state()}`)} {hostCopyBehind.value && t('meeting-copyBehind')}
      </p>
      {table.ledger && (
        <Button look="small" onClick={() => openDialog(<ChooseAddress />)}>
          {t('meeting-title')}
        </Button>
      )}
    </div>
  )
}

/** A phone with no delivery has been removed, or has left. */
function PhoneRow({ member, delivery }: { member: Member; delivery?: Delivery }): VNode {
  const context = useTableContext()
  const { table } = context
  const { keyring } = networkOf(table)
  const name = phoneOf(context, member.id)
  function remove(): void {
    const means = [
      ...t.all('phones-removing'),
      ...(mayHoldCode(table, member) ? [t('phones-changesCode')] : []),
    ]
    confirm(t('phones-removeThis', { phone: name }), means, t('phones-remove'), async () => {
      if (await keyring.remove(member)) showNewCode()
    })
  }
  function state(): string {
    if (!delivery) return member.removed ? t('phones-removed') : t('phones-left')
    if (delivery.link !== 'linked' && leftOut(table)) return t('phones-delivery-unlinked-arrived')
    return t(`phones-delivery-${delivery.link}-${delivery.arrived ? 'arrived' : 'waiting'}`)
  }
  return (
    <li>
      {delivery && <Lamp {...delivery} />}
      <span class="grow">
        <span class="name">{name}</span>
        <span class="quiet">{state()}</span>
      </span>
      {table.ledger &&
        !leftOut(table) &&
        (!member.removed ? (
          <Button look="small plain" label={t('phones-removeThis', { phone: name })} onClick={remove}>
            {t('phones-remove')}
          </Button>
        ) : (
          <Button look="small" onClick={() => perform(context, () => readmit(table.journal, member))}>
            {t('phones-letBackIn')}
          </Button>
        ))}
    </li>
  )
}

export function Phones(): VNode {
  const { table } = useTableContext()
  const known = deliveries(table)
  const others = [...table.members.value.values()].filter(({ id }) => id !== table.membership.value.member)
  const number = phoneNumber(table, table.membership.value.member)
  return (
    <Section title={t('phones-phones')}>
      {others.length === 0 && <p class="quiet">{t('phones-noPhones')}</p>}
      <ul class="list">
        {others.map((other) => (
          <PhoneRow
            key={other.id}
            member={other}
            delivery={known.find(({ member }) => member === other.id)}
          />
        ))}
      </ul>
      {others.length > 0 && number > 0 && <p class="quiet">{t('phones-thisOne', { number })}</p>}
      <div class="row fill">
        <a class="button primary" href={tableHref(table.id, 'link')}>
          <QrCode size={20} />
          {t('places-link')}
        </a>
        <a class="button" href={tableHref(table.id, 'link', 'sight')}>
          <Eye size={20} />
          {t('sight-title')}
        </a>
      </div>
      {!leftOut(table) && <MeetingPointRow />}
      <Switch on={keepsAwake.value} onToggle={toggleAwake}>
        {t('phones-keepAwake')}
      </Switch>
      {keepsAwake.value && wakeLockRefused.value && <p class="quiet">{t('phones-mayLock')}</p>}
    </Section>
  )
}
