import * as v from 'valibot'
import { type Action, isRefusal } from '../../../../journal/action.ts'
import type { Line } from '../../../../journal/line.ts'
import { everyCharacter } from '../../../../rules/party.ts'
import type { Narrator, Sitting, Telling } from '../../../../screens/game.ts'
import { mineAt } from '../../../../screens/names.ts'
import { isOwnSlip, revealing } from '../../../../screens/play/narrating.ts'
import { perform } from '../../../../screens/play/perform.ts'
import { reading } from '../../../../screens/play/reading.ts'
import type { Table } from '../../../../table/table.ts'
import { HELD_XP, type TrackKind, XP } from '../../rules/accounts.ts'
import { isSecretNumber } from '../../rules/corrections.ts'
import { handBack } from '../../rules/creep.ts'
import { TownDeed } from '../../rules/deeds.ts'
import type { HouseRule } from '../../rules/houseRules.ts'
import { canUndo, consequencesOfUndoing } from '../../rules/undoing.ts'
import type { Names } from '../../text/en.ts'
import { text } from '../../text/play.ts'
import { namesAt } from '../names.ts'

type Kind = TownDeed['kind']

const HOUSEKEEPING: Kind[] = ['note', 'scene', 'clearScene', 'seating', 'waveOff', 'caughtUp']
const CHAPTERS: Kind[] = ['morning', 'session', 'endSession']
const NOTABLE: Kind[] = [
  'session',
  'character',
  'thing',
  'event',
  'creature',
  'fall',
  'lose',
  'sacrifice',
  'afflict',
  'teach',
  'castEnds',
  'disclose',
  'houseRule',
]
/** What the whole table should hear of at once. */
const HEADLINES: Kind[] = [
  'creature',
  'fall',
  'lose',
  'sacrifice',
  'teach',
  'castBreaks',
  'disclose',
  'grantXp',
  'releaseXp',
  'session',
  'endSession',
  'castEnds',
  'answer',
]
/** What a player's phone may take back. The rest are the GM's, and may have a half in the ledger. */
const PLAYERS: Kind[] = [
  'give',
  'confide',
  'handOff',
  'handBack',
  'harm',
  'goodScene',
  'heal',
  'quarrel',
  'morning',
  'levelUp',
  'claim',
  'standIn',
  'test',
  'save',
  'interact',
  'attack',
  'round',
  'corrupt',
  'afflict',
  'sacrifice',
  'grieve',
  'ask',
  'cast',
  'pledge',
  'castEnds',
  'castBreaks',
  'toll',
]

export const deedOf = ({ entry: { deed } }: Line): TownDeed | undefined =>
  v.is(TownDeed, deed) ? deed : undefined

export function accountName(table: Table, account: string): string {
  const names = namesAt(table)
  const [kind = '', id = ''] = account.split(':')
  const [, bound, track] = kind.match(/^(now|max)\/(hp|sp)$/) ?? []
  if (track) return text.accounts[bound === 'max' ? 'max' : 'track'](names.character(id), track as TrackKind)
  if (account === XP) return text.accounts.xp
  if (account === HELD_XP) return text.accounts.heldXp
  if (kind.endsWith('/health')) return text.accounts.health(names.creature(id))
  if (kind === 'corruption') return text.accounts.corruption(names.character(id))
  if (kind === 'ties') return text.accounts.ties(names.thing(id))
  if (kind === 'creep')
    return text.accounts.creep(everyCharacter(table.journal).has(id) ? names.character(id) : names.thing(id))
  return kind === 'pool' ? text.accounts.pool : text.something
}

export function tellDeed(sitting: Sitting, line: Line): Telling | undefined {
  const { table } = sitting
  const deed = deedOf(line)
  if (!deed) return undefined
  const sentence = text.deeds[deed.kind] as (deed: TownDeed, names: Names) => string
  const says = sentence(deed, {
    ...namesAt(table),
    account: (account) => accountName(table, account),
    houseRule: (rule) => text.houseRules[rule as HouseRule] ?? rule,
  })
  const quote = deed.kind === 'afflict' ? text.afflictionIn(deed) : 'said' in deed ? deed.said : undefined
  // Each page of the ledger has a line, and one with no thing comes last.
  const unsealed = deed.kind === 'unseal' && !deed.thing
  return {
    says,
    quote,
    dice: 'dice' in deed ? deed.dice : undefined,
    minor: HOUSEKEEPING.includes(deed.kind) || (deed.kind === 'unseal' && !unsealed),
    heading: CHAPTERS.includes(deed.kind),
    notable: NOTABLE.includes(deed.kind),
    to: 'to' in deed ? [deed.to].flat() : undefined,
    news: unsealed || HEADLINES.includes(deed.kind) ? [says, quote].filter(Boolean).join(' ') : undefined,
    offer:
      deed.kind === 'endSession'
        ? reading(sitting, deed.session)
        : unsealed
          ? reading(sitting, 'finale')
          : undefined,
    ...(revealing(sitting, line, says) ?? landsOnMe(sitting, line, deed, says)),
  }
}

function landsOnMe(
  sitting: Sitting,
  { entry }: Line,
  deed: TownDeed,
  says: string,
): Pick<Telling, 'news' | 'offer'> {
  const { table } = sitting
  const names = namesAt(table)
  const isMine = (who: string): boolean => mineAt(table).includes(who)
  if (deed.kind === 'struck' && deed.points && isMine(deed.who))
    return { news: text.news.struck(names.creature(deed.creature), deed.points, deed.track) }
  if (!('to' in deed) || ![deed.to].flat().some(isMine)) {
    const holders = entry.moves?.flatMap(([from, to]) =>
      [from, to].map((account) => account.split(':')[1] ?? ''),
    )
    return holders?.some(isMine) ? { news: says } : {}
  }
  if (deed.kind === 'unsettle') return { news: text.news.unsettle(deed.points) }
  if (deed.kind === 'handBack') return { news: text.news.handBack(names.character(deed.who)) }
  const rule = () => handBack(table.journal, entry.id)
  const offer = { label: text.news.handItBack, take: () => perform(sitting, rule) }
  return {
    news: text.news.handOff(names.character(deed.who), deed.said),
    offer: isRefusal(rule()) ? undefined : offer,
  }
}

/** The GM can undo for anyone. */
function canUndoLine(table: Table, line: Line): boolean {
  const deed = deedOf(line)
  if (!deed || !canUndo(table.journal, deed)) return false
  return (
    table.ledger !== undefined ||
    (PLAYERS.includes(deed.kind) && isOwnSlip(table, line, 'who' in deed ? deed.who : undefined))
  )
}

const purposeOfDie = (outcome: object, nth: number): string | undefined => {
  const { open, sealed } = outcome as Action<TownDeed>
  const kind = (sealed?.deed.kind === 'spawn' ? sealed : open)?.deed.kind
  const purposes = kind && text.dice[kind]
  return purposes?.[nth] ?? purposes?.at(-1)
}

function warningsFor(table: Table, line: Line): string[] {
  const names = namesAt(table)
  // A sealed half is undone with its open one, so it is the open one that play can have built on.
  return consequencesOfUndoing(table.journal, table.journal.line(line.entry.id) ?? line).map((result) => {
    if (result.kind === 'levelFalls') return text.undoing.levelFalls(result.level)
    if (result.kind === 'answersStay') return text.undoing.answersStay
    if (result.kind === 'mayRise') return text.undoing.mayRise(names.creature(result.about))
    if (result.kind === 'corruptionStays') return text.undoing.corruptionStays(names.character(result.about))
    return text.undoing[result.kind](
      result.kind === 'strained' ? names.thing(result.about) : names.character(result.about),
      result.points,
    )
  })
}

export const narrator: Narrator = {
  get refusals() {
    return text.refusals
  },
  purposeOfDie,
  tell: tellDeed,
  accountName,
  isSecretNumber,
  canUndo: canUndoLine,
  consequencesOfUndoing: warningsFor,
}
