import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useDraft, useGm } from '#sdk'
import { isRefusal } from '#sdk/rules.ts'
import { Button, Choice, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Finder } from '#ui/Finder.tsx'
import { bound, Field } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { wholeNumber } from '#ui/numbers.ts'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { HELD_XP } from '../../rules/accounts.ts'
import { awardFor, type Feat, heldXp, MAX_AWARD, pay, releaseXp, unpaidFeats } from '../../rules/awards.ts'
import { sceneOf } from '../../rules/scene.ts'
import type { Payment } from '../../rules/xpClaims.ts'
import { namesAt } from '../names.ts'
import { ThingTiles } from '../things.tsx'

const SIGHTINGS_SHOWN = 2

/** Every row has the same buttons, so a screen reader is also told which feat each is for. */
const payButton = (action: string, feat: string, onClick: () => unknown, look = ''): VNode => (
  <Button look={`small ${look}`} label={t('gm-xp-labelled', { action, feat })} onClick={onClick}>
    {action}
  </Button>
)

function AwardRow({ feat, subject }: { feat: Feat; subject?: string }): VNode {
  const { gm, finish } = useGm()
  const award = awardFor(gm, feat)
  const name = subject ? t('gm-xp-feat', { reason: feat.reason, subject }) : t(`gm-xp-for-${feat.reason}`)
  const button = (payment: Payment, label: string, look?: string): VNode =>
    payButton(label, name, () => finish(() => pay(gm, feat, payment)), look)
  return (
    <li class="award">
      <span class="grow">{name}</span>
      {isRefusal(award) ? (
        <span class="quiet">{award.refused === 'alreadyDone' ? t('gm-xp-paid') : t('gm-xp-nothing')}</span>
      ) : (
        <span class="row">
          {(subject || feat.reason === 'surviving') && button('waiveXp', t('gm-xp-waive'), 'plain')}
          {button('holdXp', t('gm-xp-hold'))}
          {button('grantXp', t('gm-xp-grant', { xp: award.xp }), 'primary')}
        </span>
      )}
    </li>
  )
}

export function ThingAwards({ subject }: { subject: string }): VNode {
  const names = namesAt(useGm().table)
  const dice = useSignal(1)
  return (
    <Dialog title={t('gm-xp-forThing', { name: names.thing(subject) })} subtitle={t('gm-xp-hint')}>
      <ul class="list">
        <AwardRow feat={{ reason: 'investigating', subject }} />
        <AwardRow feat={{ reason: 'studying', subject }} />
        <AwardRow feat={{ reason: 'ritual', subject }} />
        <AwardRow feat={{ reason: 'sighting', subject, dice: dice.value }} />
      </ul>
      <p class="quiet">{t('gm-xp-dice')}</p>
      <Choice
        label={t('gm-xp-dice')}
        options={[1, 2, 3, 4, 5, 6]}
        chosen={dice.value}
        name={String}
        onChoose={(n) => (dice.value = n)}
      />
    </Dialog>
  )
}

function AnyAmount(): VNode {
  const { gm, finish } = useGm()
  const typed = useDraft('xp')
  function award(payment: Payment): void {
    const xp = wholeNumber(typed.value)
    if (xp && xp <= MAX_AWARD) finish(() => pay(gm, { reason: 'other', xp }, payment), typed.clear)
    else notify({ says: t('gm-xp-amountAccepts', { most: MAX_AWARD }), tone: 'refusal' })
  }
  return (
    <div class="row fill">
      <Field compact numeric label={t('gm-xp-amount')} maxLength={12} {...bound(typed)} />
      {payButton(t('gm-xp-hold'), t('gm-xp-amount'), () => award('holdXp'))}
      {payButton(t('gm-xp-grantTyped'), t('gm-xp-amount'), () => award('grantXp'))}
    </div>
  )
}

export function Xp(): VNode {
  const { table, gm, journal, finish, rule, to } = useGm()
  const names = namesAt(table)
  const held = heldXp(gm)
  const scene = sceneOf(journal)
  const [sightings, studies] = [unpaidFeats(gm, 'sighting'), unpaidFeats(gm, 'studying')]
  const rest = [...sightings.slice(SIGHTINGS_SHOWN), ...studies].map((feat) => ({
    feat,
    name: names.thing(feat.subject),
  }))
  return (
    <Dialog title={t('gm-xp-title')} help={rule('xp')}>
      <ul class="list">
        {held > 0 && (
          <li>
            <a class="row" href={to('history', HELD_XP)}>
              {t('gm-xp-held', { xp: held })}
            </a>
            <Button look="small primary" onClick={() => finish(() => releaseXp(gm))}>
              {t('gm-xp-release')}
            </Button>
          </li>
        )}
        <AwardRow feat={{ reason: 'surviving' }} />
        {sightings.slice(0, SIGHTINGS_SHOWN).map((feat) => (
          <AwardRow key={feat.subject} feat={feat} subject={names.thing(feat.subject)} />
        ))}
      </ul>
      {scene.length > 0 && (
        <Section title={t('gm-xp-forSomething')}>
          <ThingTiles things={scene} onPick={(subject) => openDialog(<ThingAwards subject={subject} />)} />
        </Section>
      )}
      <AnyAmount />
      {rest.length > 0 && (
        <details>
          <summary>{t('gm-xp-remains')}</summary>
          <Finder label={t('town-search')} things={rest} first={8}>
            {(shown) => (
              <ul class="list">
                {shown.map(({ feat, name }) => (
                  <AwardRow key={feat.reason + feat.subject} feat={feat} subject={name} />
                ))}
              </ul>
            )}
          </Finder>
        </details>
      )}
    </Dialog>
  )
}
