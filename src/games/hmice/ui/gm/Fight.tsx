import { useSignal } from '@preact/signals'
import { Swords } from 'lucide-preact'
import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { newId, trackAccounts } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Amounts, Switch } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Stepper } from '#ui/Stepper.tsx'
import { t } from '../../messages.ts'
import { foeTrack } from '../../rules/accounts.ts'
import { type Band, bandsHere, foesHere } from '../../rules/bands.ts'
import { able, conditionOf } from '../../rules/condition.ts'
import {
  bonusesOf,
  cardOf,
  healthOf,
  hurtBand,
  onslaught,
  reallyStanding,
  sendOff,
  skirmish,
} from '../../rules/foes.ts'
import { passTurn, turnOf, yetToAct } from '../../rules/turns.ts'
import { setBandPoisoned } from '../../rules/venom.ts'
import { SIDE_ICONS } from '../art.tsx'
import { namesAt, thingName } from '../names.ts'
import { troublesOf } from '../troubles.ts'

function Attacks({ band }: { band: string }): VNode {
  const { table, gm, journal, finish } = useGm()
  const names = namesAt(table)
  const standing = reallyStanding(gm, band)
  const count = useSignal(1)
  const others = bandsHere(journal).filter(({ id }) => id !== band)
  const on = (label: string, targets: string[], attackers?: number): VNode => (
    <Button
      key={targets.join()}
      look="small"
      onClick={() => finish(() => onslaught(gm, { id: newId(), band, targets, count: attackers }))}
    >
      {label}
    </Button>
  )
  return (
    <>
      <Section title={t('gm-band-onMice')}>
        {standing > 1 && (
          <Stepper
            label={t('gm-band-attackers')}
            value={count.value}
            least={1}
            most={standing}
            onChange={(to) => (count.value = to)}
          />
        )}
        <div class="chips">
          {able(journal).map((who) => on(names.character(who), [who], count.value))}
          {able(journal).length > 1 && on(t('gm-band-allMice'), able(journal))}
        </div>
      </Section>
      {others.length > 0 && (
        <Section title={t('gm-band-onBands')}>
          <div class="chips">
            {others.map(({ id: target, name }) => (
              <Button
                key={target}
                look="small"
                onClick={() => finish((roll) => skirmish(gm, { band, target }, roll))}
              >
                {thingName(name)}
              </Button>
            ))}
          </div>
        </Section>
      )}
    </>
  )
}

function BandCard({ band: { id: band, name } }: { band: Band }): VNode {
  const { gm, journal, finish, rule, to } = useGm()
  const poisoned = conditionOf(journal, band).venom !== undefined
  const card = cardOf(gm, band)
  const fights = card && card.side !== 'cover'
  return (
    <Dialog title={thingName(name)} subtitle={card && t('lore-figures', card)} help={rule('fighting')}>
      {fights && <p>{t('gm-band-figures', bonusesOf(gm, card))}</p>}
      {card?.text && <p class="prose ruling">{card.text}</p>}
      <div class="chips">
        {healthOf(gm, band).map(({ now }, nth) => (
          <a
            key={nth}
            class="button small"
            aria-label={t('gm-band-health', { nth: nth + 1, hp: now })}
            href={to('history', trackAccounts(foeTrack(band, nth)).now)}
          >
            {now} <small>{t('figure-hp')}</small>
          </a>
        ))}
      </div>
      {fights && <Attacks band={band} />}
      <Amounts
        label={t('gm-band-harm')}
        most={6}
        look="danger"
        describe={(points) => t('gm-band-lose', { points })}
        onPick={(points) => finish(() => hurtBand(gm, { band, points }))}
      />
      {fights && (
        <Switch
          on={poisoned}
          onToggle={() => finish(() => setBandPoisoned(journal, { of: newId(), band, on: !poisoned }))}
        >
          {t('gm-conditions-poisoned')}
        </Switch>
      )}
      <Button look="plain" onClick={() => finish(() => sendOff(gm, band))}>
        {t('gm-band-sendOff')}
      </Button>
    </Dialog>
  )
}

function Turn(): VNode | null {
  const { table, journal, play } = useGm()
  const { side, round } = turnOf(journal)
  const foes = foesHere(journal)
  const button = (label: string, to: typeof side, look = ''): VNode => (
    <Button look={`small ${look}`} onClick={() => play(() => passTurn(journal, to))}>
      {label}
    </Button>
  )
  if (side === 'none') {
    return foes.length ? (
      <div class="row fill">
        {button(t('gm-fight-start-mice'), 'mice')}
        {button(t('gm-fight-start-foes'), 'foes')}
      </div>
    ) : null
  }
  const yet = yetToAct(journal)
  return (
    <div class="row turn">
      <p class="grow" role="status">
        {t(`sheet-turn-${side}`, { round })}
        <span class="quiet">
          {yet.length
            ? t('gm-fight-waitingFor', { names: yet.map(namesAt(table).target) })
            : t('gm-fight-allActed')}
        </span>
      </p>
      {button(t('gm-fight-end'), 'none', foes.length ? 'plain' : '')}
      {foes.length > 0 &&
        button(t(`gm-fight-pass-${side}`), side === 'mice' ? 'foes' : 'mice', yet.length ? '' : 'primary')}
    </div>
  )
}

/** The turn, and the bands in the scene. */
export function Fight(): VNode {
  const { gm, journal, play } = useGm()
  const foe = bandsHere(journal).find(({ side }) => side === 'foe')
  return (
    <>
      <Turn />
      <ul class="list bands">
        {bandsHere(journal).map((band) => {
          const name = thingName(band.name)
          const Icon = SIDE_ICONS[band.side]
          const health = healthOf(gm, band.id).flatMap(({ now }) => (now > 0 ? now : []))
          return (
            <li key={band.id} data-side={band.side}>
              <button type="button" class="row" onClick={() => openDialog(<BandCard band={band} />)}>
                <Icon size={20} />
                <span class="grow">
                  <span class="name clip">{name}</span>
                  <span class="quiet">
                    {t('gm-band-left', { standing: band.standing, health: health.join(' ') })}
                  </span>{' '}
                  <small class="troubles">{troublesOf(conditionOf(journal, band.id)).join(' · ')}</small>
                </span>
              </button>
              {band.side === 'foe' && (
                <Button
                  look="small danger"
                  icon={Swords}
                  label={t('gm-fight-attackAll', { name })}
                  onClick={() =>
                    play(() => onslaught(gm, { id: newId(), band: band.id, targets: able(journal) }))
                  }
                >
                  {t('gm-fight-attack')}
                </Button>
              )}
              {band.side === 'friend' && foe && (
                <Button
                  look="small"
                  icon={Swords}
                  label={t('gm-fight-attackBand', { name, foe: thingName(foe.name) })}
                  onClick={() => play((roll) => skirmish(gm, { band: band.id, target: foe.id }, roll))}
                >
                  {t('gm-fight-attack')}
                </Button>
              )}
            </li>
          )
        })}
      </ul>
    </>
  )
}
