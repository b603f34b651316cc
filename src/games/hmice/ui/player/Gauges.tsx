import type { VNode } from 'preact'
import { signed } from '#i18n/numeral.ts'
import { useActions, useRead } from '#sdk'
import { Digits, Pips } from '#ui/Pips.tsx'
import { t } from '../../messages.ts'
import { accountsOf, poolAccount } from '../../rules/accounts.ts'
import { buildOf, heroPointsOf, trackOf } from '../../rules/mouse.ts'

// Each number opens the history that explains it.

function Health({ who }: { who: string }): VNode {
  const { to } = useActions()
  const { hp, armour } = useRead((journal) => ({
    hp: trackOf(journal, 'hp', who),
    armour: buildOf(journal, who).armour,
  }))
  return (
    <a class="gauge" data-kind="hp" href={to('history', accountsOf('hp', who).now)}>
      <span class="row">
        <span class="label grow">
          <b>{t('figure-hp')}</b> {t('sheet-armour', { level: armour })}
        </span>
        <span class="numeral">
          {hp.now < 0 ? signed(hp.now) : hp.now}
          <small>/{hp.max}</small>
        </span>
      </span>
      <Pips kind="hp" count={hp.now} of={hp.max} />
    </a>
  )
}

function Fatigue({ who }: { who: string }): VNode {
  const { to } = useActions()
  const fatigue = useRead((journal) => trackOf(journal, 'fatigue', who))
  return (
    <a class="gauge" data-kind="fatigue" href={to('history', accountsOf('fatigue', who).now)}>
      <b class="label">{t('figure-fatigue')}</b>
      <span class="count">{t('sheet-fatigueLeft', { points: fatigue.now })}</span>
      <Pips kind="fatigue" count={fatigue.now} of={fatigue.max} />
    </a>
  )
}

function Heroism({ who }: { who: string }): VNode {
  const { to } = useActions()
  const hero = useRead((journal) => heroPointsOf(journal, who))
  return (
    <a class="gauge" data-kind="hero" href={to('history', poolAccount('hero', who))}>
      <b class="label">{t('figure-hero')}</b>
      <span class="count">{hero < 0 ? t('sheet-owes', { points: -hero }) : <Digits of={hero} />}</span>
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
