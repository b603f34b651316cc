import type { VNode } from 'preact'
import { useRead } from '../../../../screens/play/hand.ts'
import { Pips } from '../../../../ui/Pips.tsx'
import { accountsOf, poolAccount } from '../../rules/accounts.ts'
import { buildOf, heroPointsOf, trackOf } from '../../rules/mouse.ts'
import { text } from '../../text/index.ts'
import { useHand } from '../useTale.ts'

/** Each number opens the history that explains it. */
export function Gauges({ who }: { who: string }): VNode {
  const { to } = useHand()
  const { hp, fatigue, hero, armour } = useRead((tale) => ({
    hp: trackOf(tale, 'hp', who),
    fatigue: trackOf(tale, 'fatigue', who),
    hero: heroPointsOf(tale, who),
    armour: buildOf(tale, who).armour,
  }))
  return (
    <div class="gauges">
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
      <a class="gauge" data-kind="fatigue" href={to('history', accountsOf('fatigue', who).now)}>
        <b class="label">{text.numbers.fatigue}</b>
        <span class="count">{text.sheet.fatigueLeft(fatigue.now)}</span>
        <Pips kind="fatigue" count={fatigue.now} of={fatigue.max} />
      </a>
      <a class="gauge" data-kind="hero" href={to('history', poolAccount('hero', who))}>
        <b class="label">{text.numbers.hero}</b>
        <span class="count">{hero < 0 ? text.sheet.owes(-hero) : hero}</span>
        <Pips kind="hero" count={hero} />
      </a>
    </div>
  )
}
