import * as v from 'valibot'
import type { Action } from '../../../../journal/action.ts'
import type { Line } from '../../../../journal/line.ts'
import type { Narrator, Sitting, Telling } from '../../../../screens/game.ts'
import { mineAt } from '../../../../screens/names.ts'
import { isOwnSlip, revealing } from '../../../../screens/play/narrating.ts'
import { reading } from '../../../../screens/play/reading.ts'
import type { Table } from '../../../../table/table.ts'
import { MouseDeed } from '../../rules/deeds.ts'
import { canUndo, followedBy } from '../../rules/undoing.ts'
import type { Names } from '../../text/phrasing.ts'
import { text } from '../../text/play.ts'
import { thingName } from '../names.ts'
import { namesAt } from './names.ts'

type Kind = MouseDeed['kind']

const HOUSEKEEPING: Kind[] = ['seating', 'caughtUp', 'acted']
const TWO_DICE: Kind[] = ['check', 'challenge', 'attack', 'dodge', 'oppose', 'resist', 'treat', 'cast']
const CHAPTERS: Kind[] = ['night', 'session', 'endSession', 'scene']
const NOTABLE: Kind[] = [
  'session',
  'scene',
  'mouse',
  'band',
  'capture',
  'bury',
  'rite',
  'report',
  'disclose',
  'houseRule',
]
/** What the whole table should hear of at once. */
const HEADLINES: Kind[] = [
  'scene',
  'band',
  'standing',
  'skirmish',
  'minute',
  'night',
  'rite',
  'disclose',
  'session',
  'endSession',
]
/** What only the GM can take back. It is theirs, and may have a half in the ledger. */
const GMS: Kind[] = [
  'grant',
  'call',
  'recover',
  'capture',
  'poison',
  'removeCharacter',
  'attendance',
  'correct',
]

export const deedOf = ({ entry: { deed } }: Line): MouseDeed | undefined =>
  v.is(MouseDeed, deed) ? deed : undefined

function sentenceFor(table: Table, deed: MouseDeed): string {
  return (text.deeds[deed.kind] as (deed: MouseDeed, names: Names) => string)(deed, namesAt(table))
}

const isGrave = (deed: MouseDeed): boolean =>
  (deed.kind === 'brace' && deed.fate !== 'up') ||
  (deed.kind === 'minute' && deed.died.length > 0) ||
  (deed.kind === 'cast' && deed.what === 'revival')

function tell(sitting: Sitting, line: Line): Telling | undefined {
  const { table } = sitting
  const deed = deedOf(line)
  if (!deed) return undefined
  const says = sentenceFor(table, deed)
  const to = 'to' in deed ? deed.to : []
  // What is due shows itself, so it need not be news as well.
  const touched = [
    ...('who' in deed ? [deed.who] : []),
    ...(deed.kind === 'grant' ? to : []),
    ...('target' in deed ? [deed.target] : []),
  ]
  const isNews =
    HEADLINES.includes(deed.kind) || isGrave(deed) || mineAt(table).some((who) => touched.includes(who))
  const unsealed = line.entry.facts?.[0]?.[0] === 'unsealed'
  const quote = 'said' in deed ? (unsealed ? thingName(deed.said ?? '') : deed.said) : undefined
  return {
    says,
    quote,
    dice: 'dice' in deed ? deed.dice : undefined,
    minor: HOUSEKEEPING.includes(deed.kind),
    heading: CHAPTERS.includes(deed.kind),
    notable: NOTABLE.includes(deed.kind) || isGrave(deed),
    to,
    news: deed.kind === 'disclose' ? `${says} ${quote}` : isNews ? says : undefined,
    offer:
      deed.kind === 'endSession'
        ? reading(sitting, deed.session)
        : unsealed
          ? reading(sitting, 'finale')
          : undefined,
    ...revealing(sitting, line, says),
  }
}

const following = (table: Table, { entry }: Line): Line[] => {
  const open = table.journal.line(entry.id)
  return open ? followedBy(table.journal, open) : []
}

/** The GM can undo for anyone. A player cannot once the ledger has taken a blow off a creature. */
function canUndoLine(table: Table, line: Line): boolean {
  const deed = deedOf(line)
  if (!deed || !canUndo(table.journal, line, deed)) return false
  if (table.ledger) return true
  const theirs = 'who' in deed ? !GMS.includes(deed.kind) : deed.kind === 'lore'
  return (
    theirs &&
    isOwnSlip(table, line, 'who' in deed ? deed.who : undefined) &&
    !following(table, line).some((later) => deedOf(later)?.kind === 'blow')
  )
}

export const narrator: Narrator = {
  get refusals() {
    return text.refusals
  },
  purposeOfDie(outcome, nth) {
    const kind = (outcome as Action<MouseDeed>).open?.deed.kind
    const byKind: Partial<Record<Kind, string[]>> = text.dice
    const purposes = kind && (TWO_DICE.includes(kind) ? text.dice.two : byKind[kind])
    return purposes?.[nth] ?? purposes?.at(-1)
  },
  tell,
  accountName: (table, account) => namesAt(table).account(account),
  isSecretNumber: (_, account) => account.includes('/foe:'),
  canUndo: canUndoLine,
  undoneWith: (table, line) => following(table, line).map(({ entry }) => entry.id),
  // A creature's answer alone is not worth a question.
  consequencesOfUndoing: (table, line) =>
    following(table, line).flatMap((later) => {
      const deed = deedOf(later)
      return deed && deed.kind !== 'contest' ? text.undoing.alsoUndoes(sentenceFor(table, deed)) : []
    }),
}
