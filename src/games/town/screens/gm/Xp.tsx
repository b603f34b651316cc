import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { isRefusal } from '../../../../journal/action.ts'
import { Button, Choice, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { bound, Field } from '../../../../ui/forms.tsx'
import { notify } from '../../../../ui/Notice.tsx'
import { wholeNumber } from '../../../../ui/numbers.ts'
import { openDialog } from '../../../../ui/openDialog.ts'
import { HELD_XP } from '../../rules/accounts.ts'
import {
  awardFor,
  type Feat,
  heldXp,
  MAX_AWARD,
  type Payment,
  pay,
  recentFeats,
  releaseXp,
} from '../../rules/awards.ts'
import { sceneOf } from '../../rules/scene.ts'
import { text } from '../../text/gm.ts'
import { ThingTiles } from '../play/things.tsx'
import { useGm } from './useGm.ts'

function AwardRow({ feat, subject }: { feat: Feat; subject?: string }): VNode {
  const { gm, finish } = useGm()
  const award = awardFor(gm, feat)
  const name = subject ? text.xp.feat(feat.reason, subject) : text.feats[feat.reason]
  const button = (payment: Payment, label: string, look: string): VNode => (
    <Button
      look={`small ${look}`}
      label={text.xp.labelled(label, name)}
      onClick={() => finish(() => pay(gm, feat, payment))}
    >
      {label}
    </Button>
  )
  return (
    <li class="award">
      <span class="grow">{name}</span>
      {isRefusal(award) ? (
        <span class="quiet">{award.refused === 'alreadyDone' ? text.xp.paid : text.xp.nothing}</span>
      ) : (
        <span class="row">
          {(subject || feat.reason === 'surviving') && button('waiveXp', text.xp.waive, 'plain')}
          {button('holdXp', text.xp.hold, '')}
          {button('grantXp', text.xp.grant(award.xp), 'primary')}
        </span>
      )}
    </li>
  )
}

export function ThingAwards({ subject }: { subject: string }): VNode {
  const { names } = useGm()
  const dice = useSignal(1)
  return (
    <Dialog title={text.xp.forThing(names.thing(subject))} subtitle={text.xp.hint}>
      <ul class="list">
        <AwardRow feat={{ reason: 'investigating', subject }} />
        <AwardRow feat={{ reason: 'studying', subject }} />
        <AwardRow feat={{ reason: 'ritual', subject }} />
        <AwardRow feat={{ reason: 'sighting', subject, dice: dice.value }} />
      </ul>
      <p class="quiet">{text.xp.dice}</p>
      <Choice
        label={text.xp.dice}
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
  const typed = useSignal('')
  function award(payment: Payment): void {
    const xp = wholeNumber(typed.value)
    if (xp && xp <= MAX_AWARD) finish(() => pay(gm, { reason: 'other', xp }, payment))
    else notify({ says: text.xp.amountAccepts(MAX_AWARD), tone: 'refusal' })
  }
  return (
    <div class="row fill">
      <Field compact numeric label={text.xp.amount} maxLength={12} {...bound(typed)} />
      <Button
        look="small"
        label={text.xp.labelled(text.xp.hold, text.xp.amount)}
        onClick={() => award('holdXp')}
      >
        {text.xp.hold}
      </Button>
      <Button
        look="small"
        label={text.xp.labelled(text.xp.grantTyped, text.xp.amount)}
        onClick={() => award('grantXp')}
      >
        {text.xp.grantTyped}
      </Button>
    </div>
  )
}

export function Xp(): VNode {
  const { gm, town, names, finish, rule, to } = useGm()
  const held = heldXp(gm)
  const scene = sceneOf(town)
  return (
    <Dialog title={text.xp.title} help={rule('xp')}>
      <ul class="list">
        {held > 0 && (
          <li>
            <a class="row" href={to('history', HELD_XP)}>
              {text.xp.held(held)}
            </a>
            <Button look="small primary" onClick={() => finish(() => releaseXp(gm))}>
              {text.xp.release}
            </Button>
          </li>
        )}
        <AwardRow feat={{ reason: 'surviving' }} />
        {recentFeats(gm)
          .filter(({ reason }) => reason === 'sighting')
          .slice(0, 2)
          .map(
            (feat) =>
              'subject' in feat && (
                <AwardRow key={feat.subject} feat={feat} subject={names.thing(feat.subject)} />
              ),
          )}
      </ul>
      {scene.length > 0 && (
        <Section title={text.xp.forSomething}>
          <ThingTiles things={scene} onPick={(subject) => openDialog(<ThingAwards subject={subject} />)} />
        </Section>
      )}
      <AnyAmount />
      {recentFeats(gm).length > 0 && (
        <details>
          <summary>{text.xp.remains}</summary>
          <ul class="list">
            {recentFeats(gm).map(
              (feat) =>
                'subject' in feat && (
                  <AwardRow
                    key={feat.reason + feat.subject}
                    feat={feat}
                    subject={names.thing(feat.subject)}
                  />
                ),
            )}
          </ul>
        </details>
      )}
    </Dialog>
  )
}
