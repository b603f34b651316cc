import type { VNode } from 'preact'
import { useRead } from '../../../../screens/play/hand.ts'
import { Digits, Pips } from '../../../../ui/Pips.tsx'
import { accountsOf, poolAccount } from '../../rules/accounts.ts'
import { buildOf, heroPointsOf, trackOf } from '../../rules/mouse.ts'
import { text } from '../../text/index.ts'
import { useHand } from '../useTale.ts'

// Each number opens the history that explains it.

function Health({ who }: { who: string }): VNode {
  const { to } = useHand()
  const { hp, armour } = useRead((tale) => ({
    hp: trackOf(tale, 'hp', who),
    armour: buildOf(tale, who).armour,
  }))
  return (
    <a class="gauge" data-kind="hp" href={to('history', accountsOf('hp', who).now)}>
      <span class="row">
        <span class="label grow">
          <b>{text.numbers.hp}</b> {text.sheet.armour(armour)}
        </span>
        <span class="numeral">
          {hp.now < 0 ? text.signed(hp.now) : hp.now}
          <small>/{hp.max}</small>
        </span>
      </span>
      <Pips kind="hp" count={hp.now} of={hp.max} />
    </a>
  )
}

function Fatigue({ who }: { who: string }): VNode {
  const { to } = useHand()
  const fatigue = useRead((tale) => trackOf(tale, 'fatigue', who))
  return (
    <a class="gauge" data-kind="fatigue" href={to('history', accountsOf('fatigue', who).now)}>
      <b class="label">{text.numbers.fatigue}</b>
      <span class="count">{text.sheet.fatigueLeft(fatigue.now)}</span>
      <Pips kind="fatigue" count={fatigue.now} of={fatigue.max} />
    </a>
  )
}

function Heroism({ who }: { who: string }): VNode {
  const { to } = useHand()
  const hero = useRead((tale) => heroPointsOf(tale, who))
  return (
    <a class="gauge" data-kind="hero" href={to('history', poolAccount('hero', who))}>
      <b class="label">{text.numbers.hero}</b>
      <span class="count">{hero < 0 ? text.sheet.owes(-hero) : <Digits of={hero} />}</span>
      <Pips kind="hero" count={hero} />
    </a>
  )
}

export const Gauges = ({ who }: { who: string }): VNode => (
  <div class="gauges">
    <Health who={who} />
    <Fatigue who={who} />
    <Heroism who={who} />
  </div>
)
