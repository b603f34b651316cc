import type { Line } from '../../../journal/line.ts'
import { net } from '../../../journal/track.ts'
import { creepAccount, tiesAccount, XP } from './accounts.ts'
import { dayOf, sessionOf } from './calendar.ts'
import type { TownDeed } from './deeds.ts'
import { levelAt, levelOf, xpOf } from './levels.ts'
import { characters, type Town, things } from './town.ts'

// Points may come to rest on a character or a thing, so neither is unmade. Notes are rewritten.
const PERMANENT: TownDeed['kind'][] = ['character', 'thing', 'prepare', 'note', 'practice']

/** The calendar only turns back one page. */
export function canUndo(town: Town, deed: TownDeed): boolean {
  if (deed.kind === 'morning') return deed.day === dayOf(town)
  if (deed.kind === 'session') return deed.session > 1 && deed.session === sessionOf(town)
  return !PERMANENT.includes(deed.kind)
}

export type Consequence =
  { kind: 'owesCreep' | 'strained'; about: string; points: number } | { kind: 'levelFalls'; level: number }

/** What later play has built on an open line. It reads only what everyone knows. */
export function consequencesOfUndoing(town: Town, line: Line): Consequence[] {
  const found: Consequence[] = []
  const overdraws = (kind: 'owesCreep' | 'strained', about: string, account: string): void => {
    const gained = net(line, account)
    const points = gained - town.pool(account)
    if (gained > 0 && points > 0) found.push({ kind, about, points })
  }
  for (const who of characters(town).keys()) overdraws('owesCreep', who, creepAccount(who))
  for (const thing of things(town).keys()) overdraws('strained', thing, tiesAccount(thing))

  const level = levelAt(xpOf(town) - net(line, XP))
  if (level < levelOf(town)) found.push({ kind: 'levelFalls', level })
  return found
}
