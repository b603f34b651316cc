import type { Line } from '../../../journal/line.ts'
import { net } from '../../../journal/track.ts'
import { dayOf, sessionOf } from '../../../rules/calendar.ts'
import { everyCharacter } from '../../../rules/party.ts'
import { creepAccount, TRACK_KINDS, tiesAccount, trackName, XP } from './accounts.ts'
import { roundOf } from './calendar.ts'
import type { TownDeed } from './deeds.ts'
import { struckBy } from './fighting.ts'
import { levelAt, levelOf, xpOf } from './levels.ts'
import { creatures, type Town, things } from './town.ts'

// Points may come to rest on a character or a thing, so neither is unmade. Notes are rewritten.
// What the ledger works out by itself would only be worked out again, and what was told stays told.
const PERMANENT: TownDeed['kind'][] = [
  'character',
  'thing',
  'prepare',
  'list',
  'note',
  'practice',
  'stir',
  'wound',
  'disclose',
  'unseal',
]

/** The calendar only turns back one page. */
export function canUndo(town: Town, deed: TownDeed): boolean {
  if (deed.kind === 'morning') return deed.day === dayOf(town)
  if (deed.kind === 'round') return deed.round === roundOf(town)
  if (deed.kind === 'session') return deed.session > 1 && deed.session === sessionOf(town)
  return !PERMANENT.includes(deed.kind)
}

export type Consequence =
  | { kind: 'owesCreep' | 'strained'; about: string; points: number }
  | { kind: 'corruptionStays'; about: string }
  | { kind: 'mayRise'; about: string }
  | { kind: 'levelFalls'; level: number }
  | { kind: 'answersStay' }

/** Whether anything has been settled under an event or a grief that this line began. */
function wasAnswered(town: Town, { entry }: Line): boolean {
  return (entry.facts ?? []).some(
    ([type, id]) =>
      (type === 'grief' && town.settled(`grieve:${id}:1`)) ||
      (type === 'event' && [...everyCharacter(town).keys()].some((who) => town.settled(`save:${id}:${who}`))),
  )
}

/** What later play has built on an open line. It reads only what everyone knows. */
export function consequencesOfUndoing(town: Town, line: Line): Consequence[] {
  const found: Consequence[] = []
  const overdraws = (kind: 'owesCreep' | 'strained', about: string, account: string): void => {
    const gained = net(line, account)
    const points = gained - town.pool(account)
    if (gained > 0 && points > 0) found.push({ kind, about, points })
  }
  for (const who of everyCharacter(town).keys()) {
    overdraws('owesCreep', who, creepAccount(who))
    for (const kind of TRACK_KINDS.filter((each) => net(line, `now/${trackName(each, who)}`) < 0)) {
      const { now, falls } = town.trackAfter(trackName(kind, who), line)
      if (now === 0 && town.settled(`fell:${kind}:${who}:${falls}`))
        found.push({ kind: 'corruptionStays', about: who })
    }
  }
  for (const thing of things(town).keys()) overdraws('strained', thing, tiesAccount(thing))

  const level = levelAt(xpOf(town) - net(line, XP))
  if (level < levelOf(town)) found.push({ kind: 'levelFalls', level })
  const struck = struckBy(line)
  if (struck && creatures(town).get(struck)?.standing === 0) found.push({ kind: 'mayRise', about: struck })
  if (wasAnswered(town, line)) found.push({ kind: 'answersStay' })
  return found
}
