import * as v from 'valibot'
import type { Action, GameEvent, Refusal } from '#core/journal/action.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { type Amounts, amountsOf, type OpenAndLedger } from './amounts.ts'

// An event says what happened, for the history. The points themselves are in the entry's moves.

export const Id = v.string()
export const Count = v.number()
export const Faces = v.array(Count)
export const Said = v.optional(v.string())

export const event = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.object({ kind: v.literal(kind), ...entries })

const Kinded = v.object({ kind: v.string() })

export const kindOf = ({ event }: LogEntry): string | undefined =>
  v.is(Kinded, event) ? event.kind : undefined

export type CommonWhy =
  | 'noSuchCharacter'
  | 'noName'
  | 'noWords'
  | 'badAmount'
  | 'alreadyDone'
  | 'nothingDue'
  | 'noReason'
  | 'outOfBounds'

export type CommonResult<Kind = CommonEvent['kind']> =
  Action<Extract<CommonEvent, { kind: Kind }>> | Refusal<CommonWhy>

type Fields<Schema extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Schema, undefined>>

/** One kind of event. Its sentence in the history is the message `event-<kind>`. */
export interface EventSpec<Schema extends v.ObjectEntries = v.ObjectEntries> {
  /**
   * Its fields, which are stored and so can never be renamed. Four have a meaning to the app: `who` acted,
   * on the character or characters `to`, rolling `dice`, with the words `said`.
   */
  schema: Schema
  /** `own`: the player who did it, for a while, and the GM. `gm`: only the GM. */
  undo: 'own' | 'gm' | 'never'
  /** Leaves it out of the history, or makes it a heading there. */
  history?: 'hidden' | 'heading'
  /** A player who was away reads it when they catch up. */
  notable?: boolean
  /** Every phone shows it at once. Otherwise only the phones of the characters that it affects do. */
  announce?: boolean
  /** For real dice, the messages `die-<dice>-1`, `-2`… say what each is for. The default is the kind. */
  dice?: string
  /** Replaces the amounts that were asked for with those that really moved. */
  amounts?(event: Fields<Schema>, moved: Amounts): Partial<Fields<Schema>>
}

type Schemas = Record<string, v.ObjectEntries>
type Specs<All extends Schemas> = { [Kind in keyof All]: EventSpec<All[Kind]> }
type AnyOf<All extends Schemas> = {
  [Kind in keyof All & string]: { kind: Kind } & Fields<All[Kind]>
}[keyof All & string]

const specs = <All extends Schemas>(each: Specs<All>): Specs<All> => each

/** The events that every game has. A game may redefine one. */
export const COMMON_EVENTS = specs({
  claim: { schema: { who: Id }, undo: 'own' },
  standIn: { schema: { who: Id, on: v.boolean() }, undo: 'own' },
  removeCharacter: { schema: { who: Id }, undo: 'gm' },
  attendance: { schema: { who: Id, away: v.boolean() }, undo: 'gm' },
  caughtUp: { schema: { who: Id }, undo: 'gm', history: 'hidden' },
  seating: { schema: {}, undo: 'gm', history: 'hidden' },
  session: { schema: { session: Count }, undo: 'gm', history: 'heading', notable: true, announce: true },
  endSession: { schema: { session: Count }, undo: 'gm', history: 'heading', announce: true },
  houseRule: { schema: { rule: v.string(), on: v.boolean() }, undo: 'gm', notable: true },
  houseNumber: { schema: { rule: v.string(), points: Count }, undo: 'gm' },
  correct: {
    schema: { account: v.string(), points: Count, becomes: v.optional(Count), said: v.string() },
    undo: 'gm',
    amounts: ({ account }, moved) => ({ points: moved.gained(account), becomes: moved.balance(account) }),
  },
  freeRoll: { schema: { who: v.optional(Id), notation: v.string(), dice: Faces, total: Count }, undo: 'own' },
  disclose: { schema: { said: v.string() }, undo: 'never', notable: true, announce: true },
  beginScene: { schema: { name: v.string(), said: Said }, undo: 'gm', history: 'heading', notable: true },
  clue: { schema: { said: v.string() }, undo: 'gm', notable: true, announce: true },
  question: { schema: { state: v.picklist(['open', 'answered', 'removed']), said: v.string() }, undo: 'own' },
  fileClue: { schema: {}, undo: 'own', history: 'hidden' },
  handout: { schema: { on: v.picklist(['phones', 'screen']), said: Said }, undo: 'gm', notable: true },
  takeDown: { schema: {}, undo: 'gm', history: 'hidden' },
  pin: { schema: {}, undo: 'gm', history: 'hidden' },
  showMap: { schema: {}, undo: 'gm', announce: true },
  unsealStory: { schema: {}, undo: 'never' },
  // Only ever sealed.
  adventure: { schema: { name: v.string(), dropped: v.boolean() }, undo: 'never' },
  whisper: { schema: {}, undo: 'never', history: 'hidden' },
  prep: { schema: {}, undo: 'never', history: 'hidden' },
  unprep: { schema: { name: v.string() }, undo: 'gm' },
})

type CommonSchemas = { [Kind in keyof typeof COMMON_EVENTS]: (typeof COMMON_EVENTS)[Kind]['schema'] }
export type CommonEvent = AnyOf<CommonSchemas>

/** All the events of a game. */
export interface Events<Event extends GameEvent> {
  specs: Record<Event['kind'], EventSpec>
  schema: v.GenericSchema<Event>
  /** Undefined for an event that this version does not know. Given the journals, it has the true amounts. */
  read(entry: LogEntry, journals?: OpenAndLedger): Event | undefined
  /** `read` for each entry that counts. */
  readAll(entries: readonly LogEntry[], journals?: OpenAndLedger): [Event, LogEntry][]
}

export type EventOf<Defined> = Defined extends Events<infer Event> ? Event : never

/** Adds a game's own events to the common ones. */
export function defineEvents<Own extends Schemas>(
  own: Specs<Own>,
): Events<AnyOf<Own> | Exclude<CommonEvent, { kind: keyof Own }>>
export function defineEvents(own: Record<string, EventSpec>): Events<GameEvent> {
  const specs: Record<string, EventSpec> = { ...COMMON_EVENTS, ...own }
  const byKind = new Map(Object.entries(specs).map(([kind, { schema }]) => [kind, event(kind, schema)]))
  function read(entry: LogEntry, journals?: OpenAndLedger): GameEvent | undefined {
    // Looking the kind up is much faster than the variant, which tries each in turn.
    const schema = byKind.get(kindOf(entry) ?? '')
    const stored = entry.event
    if (!schema || !v.is(schema, stored)) return undefined
    const amounts = journals && specs[stored.kind]?.amounts?.(stored, amountsOf(journals, entry))
    return amounts ? { ...stored, ...amounts } : stored
  }
  return {
    specs,
    schema: v.variant('kind', [...byKind.values()]),
    read,
    readAll: (entries, journals) =>
      entries.filter(counts).flatMap((entry): [GameEvent, LogEntry][] => {
        const event = read(entry, journals)
        return event ? [[event, entry]] : []
      }),
  }
}
