import { sum } from '../../../../journal/dice.ts'
import { deedsIn } from '../../../../rules/deedsIn.ts'
import { titlesOf, under } from '../../../../screens/playtest/labels.ts'
import type { Surveyor } from '../../../../screens/playtest/surveyor.ts'
import { HARM, SPENT } from '../../rules/accounts.ts'
import { MouseDeed } from '../../rules/deeds.ts'
import { STOCK } from '../../rules/lore.ts'
import { oddsOf, RESULTS, resultOf, WAYS } from '../../rules/results.ts'
import { ARTS, isArt } from '../../rules/traits.ts'
import { text as listing } from '../../text/listing.ts'
import { text as lore } from '../../text/lore.ts'
import { text as play } from '../../text/play.ts'
import { text } from '../../text/playtest.ts'
import { text as book } from '../../text/rulebook.ts'

/** The rule that each deed is one use of. */
const RULES: Partial<Record<MouseDeed['kind'], keyof typeof book>> = {
  check: 'checks',
  challenge: 'opposed',
  attack: 'fighting',
  dodge: 'fighting',
  brace: 'passingOut',
  focus: 'focus',
  report: 'priests',
  resist: 'venom',
  treat: 'venom',
  capture: 'venom',
}

const BUILT_IN: string[] = [...ARTS, ...STOCK.map(({ id }) => id)]

export const surveyor: Surveyor = {
  count(sessions, counterFor) {
    let round = 0
    for (const [nth, lines] of sessions.entries()) {
      const { add, roll, houseRule } = counterFor(nth)
      for (const [deed, line] of deedsIn(lines, MouseDeed)) {
        const { kind } = deed
        if (RULES[kind]) add(`rule:${RULES[kind]}`)
        for (const [from, to, points] of line.entry.moves ?? []) {
          if (to === HARM) add('harm', points)
          if (to === HARM) add('injuries')
          // Dropping a step gives back what was spent.
          for (const [account, other, sign] of [
            [from, to, 1],
            [to, from, -1],
          ] as const)
            if (other === SPENT) add(account.replace(/^now\/|:.*/g, ''), sign * points)
        }

        if ('total' in deed) {
          add('rolls')
          if (sum(deed.dice) === 12) add('rule:twelve')
          if (deed.terms.some(([term]) => term === 'familiarity')) add('rule:familiarities')
          if ('against' in deed) {
            const odds = oddsOf(deed.total - sum(deed.dice), deed.against)
            for (const result of RESULTS) roll(result, resultOf(deed.level) === result, odds[result] / WAYS)
          }
        }
        if ('effort' in deed) {
          // A table's own spells go unnamed, as players typed their names.
          add(`spell:${BUILT_IN.includes(deed.what) ? deed.what : 'own'}`)
          add(`effort:${deed.effort}`)
        }
        if (kind === 'grant' && deed.pool === 'hero') add('granted', deed.points * deed.to.length)
        if (kind === 'brace') add(`fate:${deed.fate}`)
        if (kind === 'minute') add('fate:dead', deed.died.length)
        if (kind === 'contest' && deed.over === 'attack') add(deed.level > 0 ? 'hits' : 'misses')
        if (kind === 'contest' && deed.over === 'dodge') add(deed.level < 0 ? 'struck' : 'dodged')
        if (kind === 'turn') {
          const now = deed.side === 'none' ? 0 : deed.round
          if (now && !round) add('fights')
          add('rounds', Math.max(0, now - round))
          round = now
        }
        if (kind === 'foeRoll') add('foeRolls')
        if (kind === 'houseRule' || kind === 'houseNumber') houseRule(line)
      }
    }
  },

  layout(total) {
    const { fights = 0, rounds = 0 } = total
    const { up: _, ...fates } = play.fates
    const used = BUILT_IN.filter((id) => total[`spell:${id}`]).map((id) => [
      id,
      isArt(id) ? play.skills[id] : lore.stock[id]?.name,
    ])
    return {
      game: listing.name,
      odds: play.results,
      rules: titlesOf(book, [...Object.values(RULES), 'familiarities', 'twelve']),
      amounts: [
        [book.fatigue.title, text.spending],
        [book.fighting.title, text.fighting],
        [text.injuries, { ...text.harm, ...under('fate:', fates) }],
        [text.spells, under('spell:', { ...Object.fromEntries(used), own: text.own })],
        [book.effort.title, under('effort:', play.efforts)],
      ],
      bySession: text.bySession,
      sealed: text.sealed,
      remarks: fights ? [text.length(Math.round((10 * rounds) / fights) / 10)] : [],
    }
  },
}
