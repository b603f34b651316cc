import { useSignal } from '@preact/signals'
import { Swords } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { trackAccounts } from '../../../../journal/track.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Amounts } from '../../../../ui/forms.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { foeTrack } from '../../rules/accounts.ts'
import { type Band, bandsHere } from '../../rules/bands.ts'
import { able } from '../../rules/condition.ts'
import {
  cardOf,
  combatBonus,
  damageBonus,
  healthOf,
  hurtBand,
  onslaught,
  reallyStanding,
  sendOff,
  skirmish,
} from '../../rules/foes.ts'
import { hasActed, turnOf } from '../../rules/tracker.ts'
import { passTurn } from '../../rules/turns.ts'
import { text } from '../../text/gm.ts'
import { text as lore } from '../../text/lore.ts'
import { text as play } from '../../text/play.ts'
import { thingName } from '../names.ts'
import { namesAt } from '../play/names.ts'
import { SIDE_ICONS } from '../sheet/Scene.tsx'
import { useGm } from '../useTale.ts'

function Attacks({ band }: { band: string }): VNode {
  const { table, gm, tale, finish } = useGm()
  const names = namesAt(table)
  const standing = reallyStanding(gm, band)
  const count = useSignal(1)
  const others = bandsHere(tale).filter(({ id }) => id !== band)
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
      <Section title={text.band.onMice}>
        {standing > 1 && (
          <Stepper
            label={text.band.attackers}
            value={count.value}
            least={1}
            most={standing}
            onChange={(to) => (count.value = to)}
          />
        )}
        <div class="chips">
          {able(tale).map((who) => on(names.character(who), [who], count.value))}
          {able(tale).length > 1 && on(text.band.allMice, able(tale))}
        </div>
      </Section>
      {others.length > 0 && (
        <Section title={text.band.onBands}>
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
  const { gm, finish, rule, to } = useGm()
  const card = cardOf(gm, band)
  const fights = card && card.side !== 'cover'
  return (
    <Dialog
      title={thingName(name)}
      subtitle={card && lore.figures(card.hp, card.armour, card.venom)}
      help={rule('fighting')}
    >
      {fights && (
        <p>
          {text.band.figures(
            combatBonus(gm, card, card.style),
            combatBonus(gm, card, 'dodge'),
            damageBonus(card),
          )}
        </p>
      )}
      {card?.text && <p class="prose ruling">{card.text}</p>}
      <div class="chips">
        {healthOf(gm, band).map(({ now }, nth) => (
          <a
            key={nth}
            class="button small"
            aria-label={text.band.health(nth + 1, now)}
            href={to('history', trackAccounts(foeTrack(band, nth)).now)}
          >
            {now} <small>{play.numbers.hp}</small>
          </a>
        ))}
      </div>
      {fights && <Attacks band={band} />}
      <Amounts
        label={text.band.harm}
        most={6}
        look="danger"
        describe={text.band.lose}
        onPick={(points) => finish(() => hurtBand(gm, { band, points }))}
      />
      <Button look="plain" onClick={() => finish(() => sendOff(gm, band))}>
        {text.band.sendOff}
      </Button>
    </Dialog>
  )
}

function Turn(): VNode | null {
  const { table, tale, play: act } = useGm()
  const { side, round } = turnOf(tale)
  const foes = bandsHere(tale).flatMap((band) => (band.side === 'foe' ? band.id : []))
  const button = (label: string, to: typeof side, look = ''): VNode => (
    <Button look={`small ${look}`} onClick={() => act(() => passTurn(tale, to))}>
      {label}
    </Button>
  )
  if (side === 'none') {
    return foes.length ? (
      <div class="row fill">
        {button(text.fight.start.mice, 'mice')}
        {button(text.fight.start.foes, 'foes')}
      </div>
    ) : null
  }
  const yet = (side === 'mice' ? able(tale) : foes).filter((actor) => !hasActed(tale, actor))
  return (
    <div class="row turn">
      <p class="grow" role="status">
        {play.sheet.turn[side](round)}
        <span class="quiet">
          {yet.length ? text.fight.waitingFor(yet.map(namesAt(table).target)) : text.fight.allActed}
        </span>
      </p>
      {button(text.fight.end, 'none', foes.length ? 'plain' : '')}
      {foes.length > 0 &&
        button(text.fight.pass[side], side === 'mice' ? 'foes' : 'mice', yet.length ? '' : 'primary')}
    </div>
  )
}

/** Whose turn it is, and everyone in the scene who is not a player's. */
export function Fight(): VNode {
  const { gm, tale, play: act } = useGm()
  const foe = bandsHere(tale).find(({ side }) => side === 'foe')
  return (
    <>
      <Turn />
      <ul class="list bands">
        {bandsHere(tale).map((band) => {
          const name = thingName(band.name)
          const Icon = SIDE_ICONS[band.side]
          const health = healthOf(gm, band.id).flatMap(({ now }) => (now > 0 ? now : []))
          return (
            <li key={band.id} data-side={band.side}>
              <button type="button" class="row" onClick={() => openDialog(<BandCard band={band} />)}>
                <Icon size={20} />
                <span class="grow">
                  <span class="name clip">{name}</span>
                  <span class="quiet">{text.band.left(band.standing, health)}</span>
                </span>
              </button>
              {band.side === 'foe' && (
                <Button
                  look="small danger"
                  icon={Swords}
                  label={text.fight.attackAll(name)}
                  onClick={() =>
                    act(() => onslaught(gm, { id: newId(), band: band.id, targets: able(tale) }))
                  }
                >
                  {text.fight.attack}
                </Button>
              )}
              {band.side === 'friend' && foe && (
                <Button
                  look="small"
                  icon={Swords}
                  label={text.fight.attackBand(name, thingName(foe.name))}
                  onClick={() => act((roll) => skirmish(gm, { band: band.id, target: foe.id }, roll))}
                >
                  {text.fight.attack}
                </Button>
              )}
            </li>
          )
        })}
      </ul>
    </>
  )
}
