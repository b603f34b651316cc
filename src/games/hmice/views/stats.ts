import { sum } from '#sdk/rules.ts'
import { labelsFor, type StatsView, under } from '#sdk/views.ts'
import type { RuleId } from '../content/ruleBook.ts'
import { t } from '../messages.ts'
import { HARM, SPENT } from '../rules/accounts.ts'
import { type HmiceEvent, hmiceEvents } from '../rules/events.ts'
import { STOCK } from '../rules/lore.ts'
import { oddsOf, RESULTS, resultOf, WAYS } from '../rules/rolls.ts'
import { ARTS, EFFORTS, isArt } from '../rules/traits.ts'

/** The rule that each kind of event counts as a use of. */
const RULES: Partial<Record<HmiceEvent['kind'], RuleId>> = {
  check: 'checks',
  challenge: 'opposed',
  attack: 'fighting',
  dodge: 'fighting',
  brace: 'passingOut',
  focus: 'focus',
  report: 'priests',
  resist: 'venom',
  treat: 'venom',
  bandResist: 'venom',
  stretch: 'hauling',
  capture: 'venom',
}

const BUILT_IN: string[] = [...ARTS, ...STOCK.map(({ id }) => id)]

export const statsView: StatsView = {
  count(sessions, counterFor) {
    let round = 0
    for (const [nth, entries] of sessions.entries()) {
      const { add, roll, houseRule } = counterFor(nth)
      for (const [event, entry] of hmiceEvents.readAll(entries)) {
        const { kind } = event
        if (RULES[kind]) add(`rule:${RULES[kind]}`)
        for (const [from, to, points] of entry.moves ?? []) {
          if (to === HARM) add('harm', points)
          if (to === HARM) add('injuries')
          // Dropping a step gives back what was spent.
          for (const [account, other, sign] of [
            [from, to, 1],
            [to, from, -1],
          ] as const)
            if (other === SPENT) add(account.replace(/^now\/|:.*/g, ''), sign * points)
        }

        if ('terms' in event) {
          add('rolls')
          if (sum(event.dice) === 12) add('rule:twelve')
          if (event.terms.some(([term]) => term === 'familiarity')) add('rule:familiarities')
          if ('against' in event) {
            const odds = oddsOf(event.total - sum(event.dice), event.against)
            for (const result of RESULTS) roll(result, resultOf(event.level) === result, odds[result] / WAYS)
          }
        }
        if ('effort' in event) {
          // A table's own spells go unnamed, as players typed their names.
          add(`spell:${BUILT_IN.includes(event.what) ? event.what : 'own'}`)
          add(`effort:${event.effort}`)
        }
        if (kind === 'grant' && event.pool === 'hero') add('granted', event.points * event.to.length)
        if (kind === 'brace') add(`fate:${event.fate}`)
        if (kind === 'minute') add('fate:dead', event.died.length)
        if (kind === 'contest' && event.over === 'attack') add(event.level > 0 ? 'hits' : 'misses')
        if (kind === 'contest' && event.over === 'dodge') add(event.level < 0 ? 'struck' : 'dodged')
        if (kind === 'turn') {
          const now = event.side === 'none' ? 0 : event.round
          if (now && !round) add('fights')
          add('rounds', Math.max(0, now - round))
          round = now
        }
        if (kind === 'scene' && event.lastRound) round = 0
        if (kind === 'foeRoll') add('foeRolls')
        if (kind === 'houseRule' || kind === 'houseNumber') houseRule(entry)
      }
    }
  },

  layout(total) {
    const { fights = 0, rounds = 0 } = total
    const fates = labelsFor(['out', 'dying', 'dead'], (fate) => t(`fate-${fate}`))
    const rules: RuleId[] = [...Object.values(RULES), 'familiarities', 'twelve']
    const used = BUILT_IN.filter((id) => total[`spell:${id}`]).map((id) => [
      id,
      isArt(id) ? t(`skill-${id}`) : t.find(`stock-${id}-name`),
    ])
    return {
      game: t('game-hmice-name'),
      odds: labelsFor(RESULTS, (result) => t(`result-${result}`)),
      rules: under(
        'rule:',
        labelsFor(rules, (rule) => t(`rule-${rule}-title`)),
      ),
      amounts: [
        [
          t('rule-fatigue-title'),
          labelsFor(['granted', 'hero', 'fatigue'], (id) => t(`playtest-spending-${id}`)),
        ],
        [
          t('rule-fighting-title'),
          labelsFor(['fights', 'rounds', 'hits', 'misses', 'dodged', 'struck'], (id) =>
            t(`playtest-fighting-${id}`),
          ),
        ],
        [
          t('playtest-injuries'),
          { ...labelsFor(['injuries', 'harm'], (id) => t(`playtest-harm-${id}`)), ...under('fate:', fates) },
        ],
        [t('playtest-spells'), under('spell:', { ...Object.fromEntries(used), own: t('playtest-own') })],
        [
          t('rule-effort-title'),
          under(
            'effort:',
            labelsFor(EFFORTS, (effort) => t(`effort-${effort}`)),
          ),
        ],
      ],
      bySession: labelsFor(['rolls', 'fights', 'harm', 'fatigue'], (id) => t(`playtest-bySession-${id}`)),
      sealed: labelsFor(['foeRolls', 'harm'], (id) => t(`playtest-sealed-${id}`)),
      remarks: fights ? [t('playtest-length', { rounds: Math.round((10 * rounds) / fights) / 10 })] : [],
    }
  },
}
