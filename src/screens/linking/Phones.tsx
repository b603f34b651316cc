import { Eye, QrCode } from 'lucide-preact'
import type { VNode } from 'preact'
import type { Member } from '../../table/charter.ts'
import { letBackIn } from '../../table/membership.ts'
import { networkOf } from '../../table/network.ts'
import { Button, Section } from '../../ui/controls.tsx'
import { confirm } from '../../ui/Dialog.tsx'
import { Switch } from '../../ui/forms.tsx'
import { useSitting } from '../game.ts'
import { tableHref } from '../paths.ts'
import { perform } from '../play/perform.ts'
import { text as links } from '../text/links.ts'
import { type Delivery, deliveries } from './delivery.ts'
import { Lamp } from './LinkMark.tsx'
import { MeetingPlace } from './MeetingPlace.tsx'
import { phoneOf } from './phoneOf.ts'
import { keepsAwake, toggleAwake } from './wakeLock.ts'

/** A phone with no delivery has been removed. */
function PhoneRow({ member, delivery }: { member: Member; delivery?: Delivery }): VNode {
  const sitting = useSitting()
  const { table } = sitting
  const { keyring, switchboard } = networkOf(table)
  const name = phoneOf(sitting, member.id)
  const { phones } = links
  const remove = (): void =>
    confirm(phones.removeThis(name), phones.removing, phones.remove, () => keyring.remove(member))
  const needsScan = delivery?.link === 'asleep' && switchboard.lost.value.includes(member.id)
  return (
    <li>
      {delivery && <Lamp {...delivery} />}
      <span class="grow">
        <span class="name">{name}</span>
        <span class="quiet">
          {delivery
            ? phones.delivery[needsScan ? 'lost' : delivery.link][delivery.arrived ? 'arrived' : 'waiting']
            : phones.removed}
        </span>
      </span>
      {table.isGm.value &&
        table.books.ledger.value &&
        (delivery ? (
          <Button look="small plain" label={phones.removeThis(name)} onClick={remove}>
            {phones.remove}
          </Button>
        ) : (
          <Button look="small" onClick={() => perform(sitting, () => letBackIn(member))}>
            {phones.letBackIn}
          </Button>
        ))}
    </li>
  )
}

export function Phones(): VNode {
  const { table } = useSitting()
  const known = deliveries(table)
  const others = [...table.members.value.values()].filter(({ id }) => id !== table.seat.value.member)
  return (
    <Section title={links.phones.phones}>
      {others.length === 0 && <p class="quiet">{links.phones.noPhones}</p>}
      <ul class="list">
        {others.map((other) => (
          <PhoneRow
            key={other.id}
            member={other}
            delivery={known.find(({ member }) => member === other.id)}
          />
        ))}
      </ul>
      <div class="row fill">
        <a class="button primary" href={tableHref(table.id, 'link')}>
          <QrCode size={20} />
          {links.pair.title}
        </a>
        <a class="button" href={tableHref(table.id, 'link', 'sight')}>
          <Eye size={20} />
          {links.sight.title}
        </a>
      </div>
      <MeetingPlace />
      <Switch on={keepsAwake.value} onToggle={toggleAwake}>
        {links.phones.keepAwake}
      </Switch>
    </Section>
  )
}
