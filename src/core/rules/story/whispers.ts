import * as v from 'valibot'
import { refuse } from '#core/journal/action.ts'
import { derived } from '#core/journal/derived.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { GmView } from '#core/rules/amounts.ts'
import type { CommonResult } from '#core/rules/events.ts'
import { characters } from '#core/rules/party.ts'

// The GM's copy of every whisper, in the ledger. `core/whispers` carries them between phones.

export const MAX_WHISPER_LENGTH = 500
const LAST_DATE = 8e15

const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64))

export const Whisper = v.object({
  id: Id,
  /** The character whose thread it is in. */
  who: Id,
  /** The member who played them at the time. */
  phone: Id,
  from: v.picklist(['gm', 'player']),
  /** Milliseconds by the sender's clock, but later than all that the sender had of the thread. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
  text: v.string(),
  /** The id of a handout. With it come that handout's other fields. */
  handout: v.optional(v.string()),
  name: v.optional(v.string()),
  style: v.optional(v.string()),
  picture: v.nullish(v.string()),
})
export type Whisper = v.InferOutput<typeof Whisper>

const Stored = v.omit(Whisper, ['id'])
/** Whether the GM let one whisper go to a phone that took its character later. */
const Passed = v.object({ sent: v.boolean() })
const Read = v.object({})

export const byTime = (a: Whisper, b: Whisper): number => a.at - b.at || (a.id < b.id ? -1 : 1)

export const timeAfter = (thread: Whisper[], now: number): number =>
  Math.min(LAST_DATE, Math.max(now, (thread.at(-1)?.at ?? 0) + 1))

const filed = derived((ledger: Journal): Whisper[] =>
  [...ledger.records('whisper', Stored).values()].sort(byTime),
)

/** Oldest first. */
export const threadOf = (ledger: Journal, who: string): Whisper[] =>
  filed(ledger).filter((whisper) => whisper.who === who)

export const isFiled = (ledger: Journal, id: string): boolean => ledger.settled(`whisper:${id}`)

export const fileWhisper = (ledger: Journal, { id, ...fields }: Whisper): CommonResult<'whisper'> =>
  isFiled(ledger, id)
    ? refuse('alreadyDone')
    : { sealed: { event: { kind: 'whisper' }, key: `whisper:${id}`, facts: [['whisper', id, fields]] } }

const note = (facts: Fact[]): CommonResult<'whisper'> =>
  facts.length ? { sealed: { event: { kind: 'whisper' }, facts } } : refuse('nothingDue')

export const unreadByGm = (ledger: Journal, who: string): Whisper[] =>
  threadOf(ledger, who).filter(({ id, from }) => from === 'player' && !ledger.record('whisperRead', id, Read))

export const markRead = (ledger: Journal, who: string): CommonResult<'whisper'> =>
  note(unreadByGm(ledger, who).map(({ id }) => ['whisperRead', id, {}]))

/** What a character's phone lacks, because another phone played them at the time. */
export interface Earlier {
  phone: string
  whispers: Whisper[]
  /** The GM has yet to say whether it may have them. */
  undecided: boolean
}

export function earlierWhispers({ journal, ledger }: GmView, who: string): Earlier | undefined {
  const phone = characters(journal).get(who)?.player
  const sent = ({ id }: Whisper): boolean | undefined =>
    ledger.record('whisperPassed', `${id}:${phone}`, Passed)?.sent
  const whispers = threadOf(ledger, who).filter((whisper) => whisper.phone !== phone && !sent(whisper))
  if (!phone || whispers.length === 0) return undefined
  return { phone, whispers, undecided: whispers.some((whisper) => sent(whisper) === undefined) }
}

/** The answer is about that phone and those whispers, whoever has claimed the character since it was asked. */
export const decideEarlier = ({ phone, whispers }: Earlier, sent: boolean): CommonResult<'whisper'> =>
  note(whispers.map(({ id }) => ['whisperPassed', `${id}:${phone}`, { sent }]))

/** The characters whose thread has something for the GM to read or decide. */
export const threadsWaiting = (gm: GmView): string[] =>
  [...new Set(filed(gm.ledger).map(({ who }) => who))].filter(
    (who) => unreadByGm(gm.ledger, who).length > 0 || earlierWhispers(gm, who)?.undecided,
  )
