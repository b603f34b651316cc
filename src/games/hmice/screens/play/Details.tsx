import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { SeatTools } from '../../../../screens/play/proxy.tsx'
import { SharedField, SharedText } from '../../../../screens/play/SharedText.tsx'
import { Easel } from '../../../../screens/portraits/Easel.tsx'
import { text as common } from '../../../../screens/text/play.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '../../../../ui/forms.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { poolAccount } from '../../rules/accounts.ts'
import { pointsLeft } from '../../rules/build.ts'
import { type Filed, MAX_LORE_TEXT } from '../../rules/lore.ts'
import { allowanceOf, buildOf } from '../../rules/mouse.ts'
import { priesthoodOf, reportsOf, sendReport } from '../../rules/priests.ts'
import { bonusOf, termsOf } from '../../rules/sums.ts'
import { STYLES } from '../../rules/traits.ts'
import { text } from '../../text/play.ts'
import { worded } from '../lore/worded.ts'
import { Rebuild } from '../making/later.ts'
import { thingName } from '../names.ts'
import { useTale } from '../useTale.ts'
import { namesAt } from './names.ts'

function Priest({
  who,
  order,
  readOnly,
}: {
  who: string
  order: Filed<'priesthood'>
  readOnly: boolean
}): VNode {
  const { tale, play } = useTale()
  const draft = useSignal('')
  const reports = reportsOf(tale, who)
  async function send(): Promise<void> {
    if (await play(() => sendReport(tale, { id: newId(), who, words: draft.value }))) draft.value = ''
  }
  return (
    <Section title={order.name}>
      {(['resources', 'duty'] as const).map((field) => (
        <p key={field} class="prose">
          <b>{text.details[field]}</b> {order[field]}
        </p>
      ))}
      {reports.length === 0 && <p class="quiet">{text.details.noReports}</p>}
      {reports.map(({ id, day, said }) => (
        <p key={id} class="prose told">
          <b>{text.details.sentOn(day)}</b> {said}
        </p>
      ))}
      {!readOnly && (
        <Form onSubmit={send}>
          <Field label={text.details.report} rows={2} maxLength={MAX_LORE_TEXT} {...bound(draft)} />
          <Submit look="">{text.details.send}</Submit>
        </Form>
      )}
      <SharedText
        subject={who}
        field="chronicle"
        label={text.details.chronicle}
        rows={4}
        readOnly={readOnly}
      />
    </Section>
  )
}

/** The back of the sheet. */
export function Details({ who, readOnly }: { who: string; readOnly: boolean }): VNode {
  const { table, tale, rule, to } = useTale()
  const names = namesAt(table)
  const build = buildOf(tale, who)
  const left = pointsLeft(build, allowanceOf(tale, who))
  const order = priesthoodOf(tale, who)
  const lists = {
    combat: [...STYLES, 'dodge' as const].map(
      (pair) =>
        `${pair === 'dodge' ? text.due.dodging : text.styles[pair]}\u00a0${text.signed(bonusOf(termsOf(tale, who, { pair })))}`,
    ),
    weapons: build.weapons.map(({ name }) => thingName(name)),
    armour: build.armour > 0 ? [text.details.armoured(build.armour)] : [],
    familiarities: build.familiarities.map(
      ({ name, rank }) => `${thingName(name)}\u00a0${text.signed(rank)}`,
    ),
    magic: [...build.arts, ...build.gifts.map(({ id }) => id)].map(names.magick),
  }
  return (
    <Dialog title={names.character(who)} subtitle={common.everyoneReads} help={rule('skills')}>
      <Easel of={who} readOnly={readOnly} />
      {Object.entries(lists).map(
        ([list, items]) =>
          items.length > 0 && (
            <p key={list}>
              <b>{text.details[list as keyof typeof lists]}</b> {items.join(' · ')}
            </p>
          ),
      )}
      <div class="row fill">
        {(['skillPoints', 'powerPoints'] as const).map((pool) => (
          <a key={pool} class="button plain small" href={to('history', poolAccount(pool, who))}>
            {text.details.toSpend(text.pools[pool](left[pool]))}
          </a>
        ))}
      </div>
      {!readOnly && <Button onClick={() => openDialog(<Rebuild who={who} />)}>{text.details.change}</Button>}
      <SharedField subject={who} field="name" label={text.details.name} readOnly={readOnly} />
      {(['gear', 'notes'] as const).map((field) => (
        <SharedText
          key={field}
          subject={who}
          field={field}
          label={text.details[field]}
          rows={3}
          readOnly={readOnly}
        />
      ))}
      {order && <Priest who={who} order={worded(order)} readOnly={readOnly} />}
      <SeatTools who={who} />
    </Dialog>
  )
}
