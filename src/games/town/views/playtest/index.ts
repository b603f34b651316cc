import { net } from '../../../../journal/track.ts'
import { deedsIn } from '../../../../rules/deedsIn.ts'
import { titlesOf, under } from '../../../../screens/playtest/labels.ts'
import type { Surveyor } from '../../../../screens/playtest/surveyor.ts'
import { HARM, XP } from '../../rules/accounts.ts'
import { TownDeed } from '../../rules/deeds.ts'
import { USUAL_TARGET } from '../../rules/houseRules.ts'
import { XP_PER_LEVEL } from '../../rules/levels.ts'
import { text as sheet } from '../../text/index.ts'
import { text as listing } from '../../text/listing.ts'
import { text } from '../../text/playtest.ts'
import { text as book } from '../../text/rulebook.ts'

/** The rule that each deed is one use of. */
const RULES: Partial<Record<TownDeed['kind'], keyof typeof book>> = {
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

export const surveyor: Surveyor = {
  count(sessions, counterFor) {
    let target = USUAL_TARGET
    for (const [nth, lines] of sessions.entries()) {
      const { add, roll, houseRule } = counterFor(nth)
      for (const [deed, line] of deedsIn(lines, TownDeed)) {
        const { kind } = deed
        if (RULES[kind]) add(`rule:${RULES[kind]}`)
        // A deed's points are what it moved, and a deed with none moves one.
        add(`points:${kind}`, 'points' in deed ? deed.points * (kind === 'unsettle' ? deed.to.length : 1) : 1)
        add('harm', net(line, HARM))
        const xp = kind === 'correct' ? 0 : net(line, XP)
        add('xp', xp)
        if (xp)
          add(
            `xp:${'reason' in deed ? deed.reason : 'asks' in deed ? deed.asks : kind === 'teach' ? 'ritual' : 'other'}`,
            xp,
          )

        if ('passed' in deed) {
          const chance = Math.max(0, 21 - target - deed.penalty) / 20
          for (const id of ['rolls', kind, deed.penalty ? 'penalised' : 'free']) roll(id, deed.passed, chance)
        }
        if ('creep' in deed) add('points:dice', deed.creep)
        if (kind === 'character') add('startPenalised', Number(deed.creep > Math.min(deed.hp, deed.sp)))
        if (kind === 'interact') roll(kind, deed.dice[0] === 1, 1 / 6)
        if (kind === 'corrupt') add(`toll:${deed.cause}`)
        if (kind === 'afflict') add(`toll:${deed.affliction}`)
        if (kind === 'holdXp') add('points:held', deed.xp)
        if (kind === 'target') target = deed.target
        if (kind === 'target' || kind === 'houseRule') houseRule(line)
      }
    }
  },

  layout: ({ rolls = 0, penalised = 0, startPenalised = 0, xp = 0, ...total }, sessions) => ({
    game: listing.name,
    odds: text.odds,
    rules: titlesOf(book, Object.values(RULES)),
    amounts: [
      [sheet.creep, under('points:', text.creep)],
      [sheet.sheet.corruption, under('toll:', text.toll)],
      [book.xp.title, under('xp:', text.xp)],
    ],
    bySession: text.bySession,
    sealed: under('points:', text.sealed),
    remarks: [
      text.penalties(startPenalised, total['rule:characters'] ?? 0, penalised, rolls),
      ...(xp ? [text.pace(Math.round((10 * XP_PER_LEVEL * sessions) / xp) / 10)] : []),
    ],
  }),
}
