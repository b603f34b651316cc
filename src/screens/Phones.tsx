import { QrCode } from 'lucide-preact'
import type { VNode } from 'preact'
import { Section } from '../ui/controls.tsx'
import { deliveries } from './delivery.ts'
import { useSitting } from './game.ts'
import { Lamp } from './LinkMark.tsx'
import { memberName } from './names.ts'
import { tableHref } from './paths.ts'
import { text } from './text/index.ts'
import { text as links } from './text/links.ts'

export function Phones(): VNode {
  const sitting = useSitting()
  const others = deliveries(sitting.table)
  return (
    <Section title={links.phones.phones}>
      {others.length === 0 && <p class="quiet">{links.phones.noPhones}</p>}
      <ul class="list">
        {others.map((other) => (
          <li key={other.member}>
            <Lamp {...other} />
            <span class="grow">
              <span class="name">{text.people.phoneOf(memberName(sitting, other.member))}</span>
              <span class="quiet">
                {links.phones.delivery[other.link][other.arrived ? 'arrived' : 'waiting']}
              </span>
            </span>
          </li>
        ))}
      </ul>
      <a class="button primary" href={tableHref(sitting.table.id, 'link')}>
        <QrCode size={20} />
        {links.pair.title}
      </a>
    </Section>
  )
}
