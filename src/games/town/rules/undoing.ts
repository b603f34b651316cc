import { characters, dayOf, type Journal, kindOf, type LogEntry, type UndoRules } from '#sdk/rules.ts'
import { roundOf } from './calendar.ts'
import { calledKey } from './calledTests.ts'
import { castKey, tollKey } from './casting.ts'
import { saveKey } from './creepyEvents.ts'
import { duesOf, type PlayerDue } from './dues.ts'
import type { TownEvent } from './events.ts'
import { bookkeeping } from './gmDues.ts'
import { levelKey } from './levels.ts'

/** Only the latest morning or round can be undone. */
export function canUndo(journal: Journal, event: TownEvent): boolean {
  if (event.kind === 'morning') return event.day === dayOf(journal)
  if (event.kind === 'round') return event.round === roundOf(journal)
  return true
}

function keyOf(who: string, due: PlayerDue): string {
  switch (due.kind) {
    case 'save':
      return saveKey(due.against.id, who)
    case 'test':
      return calledKey(due.called.call, who)
    case 'grief':
      return `grieve:${due.turn.grief}:1`
    case 'casting':
      return (due.cast.stage === 'toll' ? tollKey : castKey)(due.cast.id)
    case 'level':
      return levelKey(due.level, who)
    case 'catchUp':
      return `caughtUp:${who}:${due.since}`
    default:
      return due.key
  }
}

const isOneOf =
  (...kinds: TownEvent['kind'][]) =>
  (entry: LogEntry): boolean =>
    kinds.some((kind) => kind === kindOf(entry))

export const UNDO_RULES: Omit<UndoRules, 'states'> = {
  dueKeys: (journal) =>
    [...characters(journal).keys()].flatMap((who) =>
      Array.from(duesOf(journal, who), (due) => keyOf(who, due)),
    ),
  isFigure: (account) => /^(now\/|max\/|creep:|ties:|corruption:|pool:|xp$|xp:held$)/.test(account),
  isAutomatic: isOneOf('stir', 'wound', 'lapse', 'recountXp', 'recountHeld', 'waveOff', 'caughtUp'),
  arrivals: ['creature', 'ritual'],
  bookkeeping,
  // The GM's answers may have a half in the ledger, which a player's undo could not reach.
  outlastsCause: isOneOf('levelUp', 'answer', 'teach', 'grantXp', 'holdXp', 'waiveXp', 'releaseXp'),
}
