import type { Journal } from '#sdk/rules.ts'
import { characters, type Move, refuse } from '#sdk/rules.ts'
import { clockAccount, STORY } from './accounts.ts'
import { type CommandResult, openly } from './commandResult.ts'
import { bodyFact, type Condition, conditionOf, living, VENOM_FAILURES, whyNotAlive } from './condition.ts'
import { heroPointsOf } from './mouse.ts'
import { revived, spendHero } from './outcomes.ts'

// Waking, reviving, capturing and burying mice.

/** A mouse knocked out by venom cannot be woken. */
export const canBeWoken = ({ faint, venomFailures }: Condition): boolean =>
  faint !== undefined && venomFailures < VENOM_FAILURES

/** Whether `recover` would change anything. */
export const canRecover = (condition: Condition): boolean =>
  canBeWoken(condition) || condition.dooms.length > 0

/** A Hero Point wakes a mouse who has passed out. It does not stop them dying. */
export function wake(journal: Journal, who: string): CommandResult {
  const condition = conditionOf(journal, who)
  const why = whyNotAlive(journal, who) ?? (canBeWoken(condition) ? undefined : 'nothingDue')
  if (why || heroPointsOf(journal, who) < 1) return refuse(why ?? 'noHeroPoint')
  return openly({ kind: 'wake', who }, { key: `woke:${condition.faint}` }, spendHero(who))
}

export const miceOnClock = (journal: Journal): string[] =>
  living(journal).filter((who) => conditionOf(journal, who).minutesLeft !== undefined)

export function ticks(journal: Journal, who: string, minutes: number): Move[] {
  const { faint, dooms } = conditionOf(journal, who)
  return [
    ...(faint ? [clockAccount('out', faint)] : []),
    ...dooms.map((doom) => clockAccount('doom', doom)),
  ].map((clock) => [STORY, clock, minutes])
}

/** The GM moves every clock on. On the third tick the dying die, and the others wake. */
export function passMinute(journal: Journal): CommandResult {
  const down = miceOnClock(journal)
  if (down.length === 0) return refuse('nobodyDown')
  const ending = down.filter((who) => conditionOf(journal, who).minutesLeft === 1)
  const died = ending.filter((who) => conditionOf(journal, who).fate === 'dying')
  const woke = ending.filter((who) => !died.includes(who) && canBeWoken(conditionOf(journal, who)))
  return openly(
    { kind: 'minute', died, woke },
    {
      key: `minute:${journal.firstOwed((nth) => `minute:${nth}`, Infinity)}`,
      moves: down.flatMap((who) => ticks(journal, who, 1)),
    },
  )
}

/** The GM revives or wakes a mouse, for any magic or mercy that the app does not model. */
export function recover(journal: Journal, who: string): CommandResult {
  const condition = conditionOf(journal, who)
  const { faint, dooms } = condition
  if (!characters(journal).has(who) || !canRecover(condition)) return refuse('nothingDue')
  return openly(
    { kind: 'recover', who },
    dooms.length ? revived(journal, who, dooms) : { key: `woke:${faint}` },
  )
}

export function capture(journal: Journal, { who, on }: { who: string; on: boolean }): CommandResult {
  const why = whyNotAlive(journal, who)
  return why ? refuse(why) : openly({ kind: 'capture', who, on }, bodyFact(who, { captured: on }))
}

const burialKey = (who: string): string => `buried:${who}`

/** The keys of the burials that could take place now. */
export const burialsDue = (journal: Journal): string[] =>
  [...characters(journal).keys()].filter((who) => whyNotAlive(journal, who) === 'dead').map(burialKey)

/** A dead mouse stays in the party, in case of a Revival, until it is buried. */
export const bury = (journal: Journal, who: string): CommandResult =>
  whyNotAlive(journal, who) === 'dead'
    ? openly({ kind: 'bury', who }, { key: burialKey(who), facts: [['character', who, { gone: 'dead' }]] })
    : refuse('nothingDue')
