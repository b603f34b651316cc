import { refuse } from '../../../journal/action.ts'
import type { Move } from '../../../journal/entry.ts'
import { characters } from '../../../rules/party.ts'
import { clockAccount, STORY } from './accounts.ts'
import { bodyFact, conditionOf, living, whyNotAlive } from './condition.ts'
import { heroPointsOf } from './mouse.ts'
import { revived, spendHero } from './outcomes.ts'
import { openly, type Ruling, type Tale } from './ruling.ts'

// What becomes of a mouse who is down.

/** A Hero Point wakes a mouse who has passed out. It does not stop them dying. */
export function wake(tale: Tale, who: string): Ruling {
  const { faint } = conditionOf(tale, who)
  const why = whyNotAlive(tale, who) ?? (faint ? undefined : 'nothingDue')
  if (why || heroPointsOf(tale, who) < 1) return refuse(why ?? 'noHeroPoint')
  return openly({ kind: 'wake', who }, { key: `woke:${faint}` }, spendHero(who))
}

export const onTheClock = (tale: Tale): string[] =>
  living(tale).filter((who) => conditionOf(tale, who).minutesLeft !== undefined)

export function ticks(tale: Tale, who: string, minutes: number): Move[] {
  const { faint, dooms } = conditionOf(tale, who)
  return [
    ...(faint ? [clockAccount('out', faint)] : []),
    ...dooms.map((doom) => clockAccount('doom', doom)),
  ].map((clock) => [STORY, clock, minutes])
}

/** The GM moves every clock on. On the third tick the dying die, and the others wake. */
export function passMinute(tale: Tale): Ruling {
  const down = onTheClock(tale)
  if (down.length === 0) return refuse('nobodyDown')
  const ending = down.filter((who) => conditionOf(tale, who).minutesLeft === 1)
  const died = ending.filter((who) => conditionOf(tale, who).fate === 'dying')
  return openly(
    { kind: 'minute', died, woke: ending.filter((who) => !died.includes(who)) },
    {
      key: `minute:${tale.firstOwed((nth) => `minute:${nth}`, Infinity)}`,
      moves: down.flatMap((who) => ticks(tale, who, 1)),
    },
  )
}

/** The GM's word, for any other magic or mercy: it does what Revival does, or just wakes them. */
export function recover(tale: Tale, who: string): Ruling {
  const { faint, dooms } = conditionOf(tale, who)
  if (!characters(tale).has(who) || (!faint && dooms.length === 0)) return refuse('nothingDue')
  return openly({ kind: 'recover', who }, dooms.length ? revived(tale, who, dooms) : { key: `woke:${faint}` })
}

export function capture(tale: Tale, { who, on }: { who: string; on: boolean }): Ruling {
  const why = whyNotAlive(tale, who)
  return why ? refuse(why) : openly({ kind: 'capture', who, on }, bodyFact(who, { captured: on }))
}

/** The dead stay on their sheet, in case of a Revival, until someone lets them go. */
export const bury = (tale: Tale, who: string): Ruling =>
  whyNotAlive(tale, who) === 'dead'
    ? openly({ kind: 'bury', who }, { facts: [['character', who, { gone: 'dead' }]] })
    : refuse('nothingDue')
