import { net } from '#sdk/rules.ts'
import { labelsFor, type StatsView, under } from '#sdk/views.ts'
import type { RuleId } from '../content/ruleBook.ts'
import { t } from '../messages.ts'
import { HARM, XP } from '../rules/accounts.ts'
import { type TownEvent, townEvents, XP_REASONS } from '../rules/events.ts'
import { USUAL_TARGET } from '../rules/houseRules.ts'
import { XP_PER_LEVEL } from '../rules/levels.ts'

/** The rule that each kind of event counts as a use of. */
const RULES: Partial<Record<TownEvent['kind'], RuleId>> = {
  character: 'characters',
  test: 'tests',
  give: 'giving',
  handOff: 'handOff',
  confide: 'confiding',
  interact: 'interacting',
  event: 'events',
  creature: 'creatures',
  attack: 'fighting',
  levelUp: 'levels',
  corrupt: 'corruption',
  afflict: 'afflictions',
  sacrifice: 'sacrifice',
  morning: 'mornings',
  goodScene: 'ties',
  heal: 'ties',
  quarrel: 'ties',
  lose: 'grief',
  teach: 'learning',
  cast: 'casting',
}

const ODDS = ['test', 'save', 'attack', 'free', 'penalised', 'interact'] as const
const CREEP_MOVES = ['dice', 'unsettle', 'handOff', 'give', 'confide'] as const
const CORRUPTION = ['hp', 'sp', 'ritual', 'mutation', 'delusion'] as const
const SEALED = ['place', 'stir', 'spend', 'spawn', 'held'] as const

export const statsView: StatsView = {
  count(sessions, counterFor) {
    let target = USUAL_TARGET
    for (const [nth, entries] of sessions.entries()) {
      const { add, roll, houseRule } = counterFor(nth)
      for (const [event, entry] of townEvents.readAll(entries)) {
        const { kind } = event
        if (RULES[kind]) add(`rule:${RULES[kind]}`)
        // An event with no `points` moves one.
        const points = 'points' in event ? event.points : 1
        add(`points:${kind}`, kind === 'unsettle' ? points * event.to.length : points)
        add('harm', net(entry, HARM))
        const xp = kind === 'correct' ? 0 : net(entry, XP)
        add('xp', xp)
        const reason = 'reason' in event ? event.reason : 'asks' in event ? event.asks : 'other'
        if (xp) add(`xp:${kind === 'teach' ? 'ritual' : reason}`, xp)

        if ('passed' in event) {
          const chance = Math.max(0, 21 - target - event.penalty) / 20
          for (const id of ['rolls', kind, event.penalty ? 'penalised' : 'free'])
            roll(id, event.passed, chance)
        }
        if ('creep' in event) add('points:dice', event.creep)
        if (kind === 'character') add('startPenalised', Number(event.creep > Math.min(event.hp, event.sp)))
        if (kind === 'interact') roll(kind, event.dice[0] === 1, 1 / 6)
        if (kind === 'corrupt') add(`toll:${event.cause}`)
        if (kind === 'afflict') add(`toll:${event.affliction}`)
        if (kind === 'holdXp') add('points:held', event.xp)
        if (kind === 'target') target = event.target
        if (kind === 'target' || kind === 'houseRule') houseRule(entry)
      }
    }
  },

  layout({ rolls = 0, penalised = 0, startPenalised = 0, xp = 0, ...total }, sessions) {
    const rules = labelsFor(Object.values(RULES), (id) => t(`rule-${id}-title`))
    const creep = labelsFor(CREEP_MOVES, (id) => t(`stats-creep-${id}`))
    const corruption = labelsFor(CORRUPTION, (id) => t(`stats-corruption-${id}`))
    const awards = labelsFor(XP_REASONS, (id) => t(`stats-xp-${id}`))
    const sealed = labelsFor(SEALED, (id) => t(`stats-sealed-${id}`))
    const characters = total['rule:characters'] ?? 0
    return {
      game: t('game-town-name'),
      odds: labelsFor(ODDS, (id) => t(`stats-odds-${id}`)),
      rules: under('rule:', rules),
      amounts: [
        [t('creep-name'), under('points:', creep)],
        [t('sheet-corruption'), under('toll:', corruption)],
        [t('rule-xp-title'), under('xp:', awards)],
      ],
      bySession: {
        rolls: t('stats-bySession-rolls'),
        'points:give': t('stats-bySession-give'),
        harm: t('stats-bySession-harm'),
        xp: t('stats-bySession-xp'),
      },
      sealed: under('points:', sealed),
      remarks: [
        t('stats-penalties', { started: startPenalised, characters, penalised, rolls }),
        ...(xp ? [t('stats-pace', { sessions: Math.round((10 * XP_PER_LEVEL * sessions) / xp) / 10 })] : []),
      ],
    }
  },
}
