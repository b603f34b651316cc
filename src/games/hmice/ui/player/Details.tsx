import type { VNode } from 'preact'
import { isolate } from '#i18n/bidi.ts'
import { signed } from '#i18n/numeral.ts'
import { CharacterName, PortraitEditor, SeatTools, SharedText, useDraft, useTable } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { localized } from '../../content/stockLore.ts'
import { t } from '../../messages.ts'
import { poolAccount } from '../../rules/accounts.ts'
import { MAX_LORE_TEXT, type SavedLore } from '../../rules/lore.ts'
import { allowanceOf, buildOf, pointsLeft } from '../../rules/mouse.ts'
import { priesthoodOf, reportsOf, sendReport } from '../../rules/priests.ts'
import { bonusOf, termsOf } from '../../rules/rolls.ts'
import { STYLES } from '../../rules/traits.ts'
import { Rebuild } from '../builder/Rebuild.tsx'
import { namesAt, thingName } from '../names.ts'

type Props = { who: string; readOnly: boolean }

function Priest({ who, order, readOnly }: Props & { order: SavedLore<'priesthood'> }): VNode {
  const { journal, play } = useTable()
  const draft = useDraft(`report/${who}`)
  const reports = reportsOf(journal, who)
  const send = (): Promise<boolean> =>
    play(() => sendReport(journal, { id: newId(), who, words: draft.value }), draft.clear)
  return (
    <Section title={order.name}>
      {(['resources', 'duty'] as const).map((field) => (
        <p key={field} class="prose">
          <b>{t(`details-${field}`)}</b> {order[field]}
        </p>
      ))}
      {reports.length === 0 && <p class="quiet">{t('details-noReports')}</p>}
      {reports.map(({ id, day, said }) => (
        <p key={id} class="prose told">
          <b>{t('details-sentOn', { day })}</b> {said}
        </p>
      ))}
      {!readOnly && (
        <Form onSubmit={send}>
          <Field label={t('details-report')} rows={2} maxLength={MAX_LORE_TEXT} {...bound(draft)} />
          <Submit look="">{t('details-send')}</Submit>
        </Form>
      )}
      <SharedText
        subject={who}
        field="chronicle"
        label={t('details-chronicle')}
        rows={4}
        readOnly={readOnly}
      />
    </Section>
  )
}

/** The back of the sheet. */
export function Details({ who, readOnly }: Props): VNode {
  const { table, journal, rule, to } = useTable()
  const names = namesAt(table)
  const build = buildOf(journal, who)
  const left = pointsLeft(build, allowanceOf(journal, who))
  const order = priesthoodOf(journal, who)
  const lists = {
    combat: [...STYLES, 'dodge' as const].map(
      (pair) => `${t(`style-${pair}`)}\u00a0${signed(bonusOf(termsOf(journal, who, { pair })))}`,
    ),
    weapons: build.weapons.map(({ name }) => thingName(name)),
    armour: build.armour > 0 ? [t('details-armoured', { level: build.armour })] : [],
    familiarities: build.familiarities.map(
      ({ name, rank }) => `${isolate(thingName(name))}\u00a0${signed(rank)}`,
    ),
    magic: [...build.arts, ...build.gifts.map(({ id }) => id)].map(names.magick),
  }
  return (
    <Dialog title={names.character(who)} subtitle={t('character-everyoneReads')} help={rule('skills')}>
      <PortraitEditor of={who} readOnly={readOnly} />
      {Object.entries(lists).map(
        ([list, items]) =>
          items.length > 0 && (
            <p key={list}>
              <b>{t(`details-${list as keyof typeof lists}`)}</b> {items.map(isolate).join(' · ')}
            </p>
          ),
      )}
      <div class="row fill">
        {(['skillPoints', 'powerPoints'] as const).map((pool) => (
          <a key={pool} class="button plain small" href={to('history', poolAccount(pool, who))}>
            {t('details-toSpend', { points: t(`points-${pool}`, { points: left[pool] }) })}
          </a>
        ))}
      </div>
      {!readOnly && <Button onClick={() => openDialog(<Rebuild who={who} />)}>{t('details-change')}</Button>}
      <CharacterName who={who} label={t('details-name')} readOnly={readOnly} />
      {(['gear', 'notes'] as const).map((field) => (
        <SharedText
          key={field}
          subject={who}
          field={field}
          label={t(`details-${field}`)}
          rows={3}
          readOnly={readOnly}
        />
      ))}
      {order && <Priest who={who} order={localized(order)} readOnly={readOnly} />}
      <SeatTools who={who} />
    </Dialog>
  )
}
